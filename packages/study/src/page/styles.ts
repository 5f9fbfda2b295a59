import { type CSSResult, css } from 'lit';

export const studyStyles: CSSResult = css`
  :host([whole]) {
    --noggin-radius: 0;
    --noggin-board-height: max(16em, 100vh - 275px);
  }
  .choice select {
    flex: 1 1 14em;
    width: 0;
    text-overflow: ellipsis;
  }
  .study {
    display: grid;
    flex: 1;
    gap: 1em;
    grid-template-columns: minmax(0, 1fr);
  }
  .table,
  .notes {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
  }
  .table {
    container-type: inline-size;
  }
  .position {
    flex: 1;
    align-items: center;
  }
  .notes {
    --plot-height: 6em;
  }
  .notes > * {
    flex: none;
  }
  .working {
    display: grid;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .highlights {
    display: grid;
  }
  .link,
  summary {
    min-height: 24px;
    padding: 0.1em 0;
    font-size: 0.875em;
    cursor: pointer;
  }
  .link {
    border: 0;
    background: none;
    color: var(--accent);
    text-align: start;
    text-decoration: underline;
  }
  .link[aria-current="true"] {
    font-weight: 700;
  }
  [role="listbox"],
  .printed pre {
    overflow: auto;
    border-radius: 0.5em;
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--cell);
  }
  .notes > [role="listbox"] {
    position: relative;
    flex: 1 0 11em;
    min-height: 0;
    height: 11em;
  }
  [role="option"] {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: 28px;
    padding: 0 0.4em;
    font-size: 0.875em;
    white-space: nowrap;
    cursor: pointer;
  }
  [role="option"][aria-selected="true"] {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }
  [role="option"] small {
    flex: 0 0 1.8em;
    text-align: end;
  }
  [role="option"] bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .piece {
    flex: 0 0 2.9em;
  }
  .marks {
    flex: 0 0 1.7em;
    color: var(--accent);
    text-align: end;
  }
  .printed pre {
    height: clamp(10em, 26vh, 26em);
    padding: 0.5em;
    resize: vertical;
    white-space: pre;
    font-size: 0.8125em;
    -webkit-user-select: text;
    user-select: text;
  }
  @container (min-width: 58em) {
    .study {
      grid-template-columns: minmax(0, 1fr) clamp(17em, 24%, 26em);
    }
  }
`;
