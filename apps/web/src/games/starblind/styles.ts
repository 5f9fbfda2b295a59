import { type CSSResult, css } from 'lit';

export const styles: CSSResult = css`
  .stars {
    display: flex;
    gap: 4px;
    justify-content: center;
  }
  .star {
    width: 44px;
    min-width: 0;
    aspect-ratio: 1;
  }
  .star path {
    fill: var(--tone);
    stroke: var(--tone);
    stroke-width: 3;
    stroke-linejoin: round;
  }
  .star.white path,
  .star.black path {
    stroke: #888;
    stroke-width: 1;
  }
  .star text {
    font-size: 10px;
    font-weight: 700;
    text-anchor: middle;
  }
  ol {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    width: min(100%, 520px);
    margin: 0 auto;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    align-items: center;
    justify-content: space-between;
    padding: 4px 12px;
    border-radius: 12px;
    background: var(--raised);
    counter-increment: list-item;
  }
  li .stars {
    max-width: 100%;
    gap: 2px;
  }
  li .stars::before {
    content: counter(list-item);
    align-self: center;
    min-width: 1.2em;
    color: var(--muted);
    text-align: start;
  }
  li .star {
    width: 34px;
  }
  .bars {
    display: flex;
    gap: 4px;
    align-items: end;
    height: 20px;
  }
  .bars i {
    width: 8px;
    height: 20px;
    border-radius: 3px;
    background: var(--tone, var(--cell));
    forced-color-adjust: none;
  }
  .bars .yellow {
    height: 11px;
  }
  .bars .none {
    height: 3px;
  }
  .history {
    display: flex;
    flex-direction: column-reverse;
    height: var(--noggin-board-height, clamp(150px, 100vh - 520px, 420px));
    overflow: auto;
    text-align: center;
  }
  .history > p {
    margin: auto;
    max-width: 26em;
  }
  .stars button {
    display: grid;
    place-items: center;
    flex: 0 1 58px;
    min-width: 0;
    aspect-ratio: 1;
    padding: 2px;
    border: 2px solid transparent;
    border-radius: 14px;
    background: none;
  }
  .stars button .star {
    width: 100%;
  }
  .draft {
    align-self: center;
    width: min(100%, 520px);
    padding: 6px;
    border-radius: 18px;
  }
  .draft button {
    border: 2px dashed var(--muted);
    background: var(--raised);
  }
  .stars button:hover {
    background: var(--cell);
  }
  .draft [aria-current="true"] {
    border: 3px solid var(--accent);
  }
`;
