import { type CSSResult, css } from 'lit';

export const scoreboardStyles: CSSResult = css`
  table {
    width: 100%;
    border-radius: 0.875em;
    border-collapse: collapse;
    background: var(--raised);
    color: inherit;
    font: inherit;
    line-height: 1.25;
    font-variant-numeric: tabular-nums;
  }
  caption,
  th {
    text-align: start;
    font-weight: 600;
  }
  th {
    color: var(--muted);
  }
  th,
  .date {
    white-space: nowrap;
  }
  caption,
  th,
  td {
    padding: 0.4em 0.5em;
  }
  tr + tr {
    border-top: 1px solid var(--cell);
  }
  td:first-child {
    width: 2.4em;
    color: var(--accent);
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }
  .no-scores {
    padding: 2em 1em;
    border-radius: 0.875em;
    background: var(--raised);
    color: var(--muted);
    text-align: center;
  }
`;
