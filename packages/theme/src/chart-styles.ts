import { type CSSResult, css } from 'lit';

/** The plot is `--plot-height` high, or takes what is left of a height that the chart is given. */
export const chartStyles: CSSResult = css`
  .chart {
    display: grid;
    grid-template:
      "head head" auto
      "values plot" minmax(var(--plot-height, 9em), 1fr)
      ". labels" 1.6em / auto minmax(0, 1fr);
    column-gap: 0.5em;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  .chart-head {
    grid-area: head;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.5em;
    padding-bottom: 1.3em;
  }
  .chart-head > b {
    flex-basis: 100%;
  }
  .chart-key {
    display: flex;
    gap: 0.35em;
    align-items: center;
    max-width: 100%;
    white-space: nowrap;
  }
  .chart-key > svg {
    flex: none;
    width: 2.2em;
    height: 1em;
  }
  .chart-key bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .chart-key b {
    min-width: 2.9em;
  }
  .chart-values,
  .chart-labels {
    color: var(--muted);
    white-space: nowrap;
  }
  .chart-values {
    grid-area: values;
    display: grid;
    align-content: space-between;
    line-height: 0;
    text-align: end;
  }
  .chart-labels {
    grid-area: labels;
    position: relative;
  }
  .chart-labels span {
    position: absolute;
    bottom: 0;
    translate: -50%;
  }
  .chart-plot {
    grid-area: plot;
    position: relative;
  }
  .chart-plot.seekable {
    cursor: pointer;
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  .chart-plot > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .chart svg {
    overflow: visible;
  }
  .chart line {
    stroke: var(--cell);
  }
  .chart .chart-cursor {
    stroke: var(--accent);
    stroke-width: 2;
  }
  .chart polyline {
    fill: none;
    stroke: var(--tone);
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .chart rect {
    fill: var(--tone);
    stroke: var(--tone);
    stroke-width: 1.25;
  }
  .chart .chart-band {
    fill: var(--accent);
    fill-opacity: 0.18;
    stroke: none;
  }
  .chart .marker {
    fill: var(--tone);
    stroke: var(--raised);
    stroke-width: 2;
    paint-order: stroke;
  }
  .chart text {
    fill: currentColor;
    text-anchor: middle;
  }
  @media (forced-colors: active) {
    .chart text {
      fill: CanvasText;
    }
    .chart .chart-cursor {
      stroke: Highlight;
    }
  }
`;
