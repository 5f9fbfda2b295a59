import { type CSSResult, css } from 'lit';

export const screenStyles: CSSResult = css`
  .screen:not(.play) {
    display: flex;
    flex-direction: column;
    gap: 12px;
    overflow: auto;
  }
  .screen:not(.play) {
    width: min(100%, 460px);
    margin: 0 auto;
  }
  .screen:not(.play) > h3 {
    font-size: 1.5em;
    text-align: center;
    border-radius: 8px;
  }
  .screen > small,
  .tagline {
    text-align: center;
  }
  .tagline {
    font-size: 1.2em;
  }
  form,
  label {
    display: grid;
    gap: 10px;
  }
  label {
    flex: 1;
    gap: 2px;
    min-width: 0;
  }
  label > * {
    min-width: 0;
  }
  .fields {
    display: flex;
    gap: 10px;
    align-items: end;
  }
  .offer {
    display: grid;
    gap: 6px;
    padding: 10px;
    border: 1px solid var(--cell);
    border-radius: 14px;
  }
  .offer .fields > :first-child {
    flex: 1;
  }
  details .offer {
    margin-top: 10px;
  }
  .offer .offer {
    padding: 0;
    border: 0;
  }
  summary {
    padding: 10px 0;
    cursor: pointer;
  }
  .detail {
    text-align: center;
  }
  [data-focus] {
    scroll-margin: 12px;
  }
  .screen .row {
    justify-content: center;
  }
  .screen:not(.play) .row .button {
    flex: auto;
  }
  kbd {
    padding: 1px 6px;
    border-radius: 6px;
    background: var(--cell);
    font: inherit;
    font-weight: 600;
  }
`;

export const scoreboardStyles: CSSResult = css`
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  caption,
  th {
    text-align: start;
    font-weight: 600;
  }
  th,
  td small {
    overflow-wrap: normal;
  }
  caption,
  th,
  td {
    padding: 6px;
  }
  td {
    border-top: 1px solid var(--cell);
  }
  td:first-child {
    width: 2.2em;
    font-weight: 700;
    white-space: nowrap;
  }
`;
