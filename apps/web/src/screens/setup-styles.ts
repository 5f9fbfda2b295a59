import { type CSSResult, css } from 'lit';

export const setupStyles: CSSResult = css`
  .rest label {
    flex: 1;
    display: grid;
    gap: 0.125em;
    align-content: end;
    min-width: 0;
  }
  .rest > label {
    flex: none;
  }
  label > * {
    min-width: 0;
  }
  label select {
    width: 100%;
    padding-inline: 0.5em 0;
  }
  .fields {
    display: flex;
    gap: 0.5em;
  }
  .offer .button {
    padding-inline: 0.5em;
  }
  .fields > .button:first-child,
  .rest > .fields > .button {
    flex: auto;
  }
  .offer {
    display: grid;
    gap: 0.375em;
    padding: 0.625em;
    border: 1px solid var(--cell);
    border-radius: 0.875em;
  }
  details .offer {
    margin-top: 0.625em;
  }
  .offer .offer {
    padding: 0;
    border: 0;
  }
  summary {
    padding: 0.7em 0;
    cursor: pointer;
  }
`;
