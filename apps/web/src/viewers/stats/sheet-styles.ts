import { type CSSResult, css } from 'lit';

export const sheetStyles: CSSResult = css`
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    margin: 0;
  }
  .facts div {
    flex: auto;
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0.6em 0.7em;
    border-radius: 0.7em;
    background: var(--page);
    line-height: 1.2;
  }
  dt {
    color: var(--muted);
    font-size: 0.8125em;
  }
  dd {
    margin: 0;
    color: var(--accent);
    font-size: clamp(1.25em, 3cqw, 1.75em);
    font-weight: 700;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    gap: 1.25em 2.5em;
    align-items: start;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  caption {
    font-weight: 700;
    text-align: start;
  }
  th,
  td {
    padding: 0.5em 0 0.5em 0.6em;
    font-weight: inherit;
    text-align: end;
    overflow-wrap: normal;
  }
  th:first-child {
    padding-left: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }
  thead {
    color: var(--muted);
  }
  tbody tr {
    border-top: 1px solid var(--cell);
  }
`;
