import { type CSSResult, css } from 'lit';

export const styles: CSSResult = css`
  .remember {
    --side: min(100cqw - 0.75em, 100cqh - 5.5em, var(--noggin-board-height, 44em));
    display: grid;
    grid-template: "meters" 3em "grid" var(--side) "steps" 2.5em / var(--side);
    place-content: center;
    height: 100%;
  }
  .grid {
    grid-area: grid;
    display: grid;
    grid-template: repeat(var(--columns), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: calc(var(--side) / 45);
    width: var(--side);
    height: var(--side);
  }
  .art .grid {
    --columns: 3;
    --side: 6em;
    gap: 0.3em;
    margin: auto;
  }
  .example .grid {
    --side: 100cqmin;
    grid-area: auto;
  }
  .tile {
    position: relative;
    display: grid;
    place-content: center;
    padding: 0;
    border: 2px solid color-mix(in srgb, var(--tone) 55%, transparent);
    border-radius: 20%;
    background: color-mix(in srgb, var(--tone) 10%, var(--raised));
    color: var(--muted);
    font-size: max(0.75em, var(--side) / var(--columns) / 6);
    font-style: normal;
    font-weight: 600;
    white-space: nowrap;
  }
  .art .tile {
    font-size: 0.5em;
  }
  .showing .tile {
    outline: 0;
    cursor: default;
  }
  .tile::after {
    content: "●";
    position: absolute;
    inset: -2px;
    display: grid;
    place-content: center;
    border-radius: inherit;
    background: var(--tone);
    box-shadow: 0 0 0.6em var(--tone);
    color: #fff;
    font-size: 1.75em;
    opacity: var(--glow, 0);
    forced-color-adjust: none;
  }
  .answering .tile::after,
  .cleared .tile::after,
  .tile.expected::after {
    content: "✓";
  }
  .tile.wrong::after {
    content: "✕";
  }
  .example .tile::after {
    content: "";
  }
  .example b {
    z-index: 1;
    color: #fff;
    font-size: 2em;
  }
  .order {
    position: absolute;
    top: -0.3em;
    left: -0.3em;
    z-index: 1;
    min-width: 1.5em;
    max-width: 100%;
    padding: 0 0.3em;
    border-radius: 0.75em;
    background: var(--ink);
    color: var(--page);
    text-align: center;
    white-space: normal;
  }
  .meters {
    grid-area: meters;
    display: flex;
    gap: 0 0.5em;
    justify-content: space-between;
    align-items: center;
    padding: 0 0.25em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .meters b {
    color: var(--tone, inherit);
    font-size: 1.75em;
  }
  .steps {
    grid-area: steps;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    place-content: center;
  }
  .steps i {
    width: 0.8em;
    height: 0.8em;
    border: 2px solid var(--accent);
    border-radius: 50%;
    forced-color-adjust: none;
  }
  .steps .taken {
    background: var(--accent);
  }
  @media (hover: hover) {
    .answering .tile:hover {
      background: color-mix(in srgb, var(--tone) 22%, var(--raised));
    }
  }
  @container table (aspect-ratio > 1.5) and (height < 30em) {
    .remember {
      --side: min(100cqw - 16em, 100cqh - 0.5em, var(--noggin-board-height, 44em));
      grid-template: "meters grid steps" var(--side) / 7em var(--side) 7em;
      gap: 1em;
    }
    .meters {
      flex-direction: column;
      justify-content: center;
    }
    .meters small {
      display: block;
    }
    .meters span {
      text-align: center;
    }
  }
`;
