import { type CSSResult, css } from 'lit';

export const styles: CSSResult = css`
  .board {
    border-radius: 12px;
    cursor: pointer;
    user-select: none;
  }
  .board svg {
    max-height: var(--noggin-board-height, max(280px, 100vh - 290px));
  }
  .board.placing {
    touch-action: pinch-zoom;
  }
  .side {
    display: grid;
    gap: 10px;
  }
  .hand {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 84px));
    gap: 4px;
    justify-content: center;
  }
  .hand button {
    min-height: 44px;
    padding: 2px;
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--raised);
  }
  .hand [aria-pressed="true"] {
    border-color: var(--accent);
    outline: 2px solid var(--accent);
    translate: 0 -4px;
  }
  .hand small {
    display: block;
    line-height: 1;
  }
  .facts {
    display: flex;
    gap: 12px;
    justify-content: space-between;
    min-height: 2.8em;
  }
  .news {
    display: grid;
    min-height: 1.4em;
    font-size: 0.875em;
  }
  [data-aimed] {
    scroll-margin: 24px;
  }
  .facts small {
    flex: none;
  }
  .side .row {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .side .button {
    flex: auto;
    padding: 4px;
    font-size: 0.875em;
  }
  .seat {
    padding: 4px 12px;
  }
  .art svg {
    height: 110px;
    margin: auto;
  }
  .result .board svg {
    max-height: 420px;
  }
  @container (min-width: 640px) {
    .table:not(.crowded) .hand {
      grid-template-columns: repeat(3, minmax(0, 84px));
    }
    .board svg {
      max-height: var(--noggin-board-height, max(420px, 100vh - 230px));
    }
  }
`;
