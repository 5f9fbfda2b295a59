import { type CSSResult, css } from 'lit';

export const reviewStyles: CSSResult = css`
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    border: 0;
    background: linear-gradient(var(--page), var(--page)), Canvas;
    color: inherit;
    overscroll-behavior: contain;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: #0f0e1499;
  }
  .review-head {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 0.75em;
    align-items: center;
    padding: 0.5em 0.625em 0;
    line-height: 1.2;
  }
  .review-head .button {
    display: flex;
    grid-row: span 2;
    align-items: center;
    padding-left: 0.4em;
  }
  .review-head :is(h2, small) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .review-head h2 {
    font-size: 1.1em;
  }
  noggin-replay {
    flex: 1 1 0;
    min-height: 0;
  }
  @media (min-width: 48em) and (min-height: 40em) {
    dialog {
      width: min(72em, 100% - 3em);
      height: min(54em, 100% - 3em);
      border-radius: 1.1em;
      box-shadow: 0 0 2em #0005;
    }
    .review-head {
      padding: 1em 1.25em 0;
    }
  }
`;
