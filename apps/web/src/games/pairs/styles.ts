import { type CSSResult, css } from 'lit';

export const styles: CSSResult = css`
  .cards {
    --most-height: var(--noggin-board-height, max(340px, 100vh - 350px));
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: clamp(4px, 1.2cqw, 12px);
    width: min(100%, var(--columns) * 150px, var(--most-height) * var(--columns) / var(--rows));
    min-width: min(100%, var(--columns) * 46px);
    margin: 0 auto;
  }
  .place {
    position: relative;
    aspect-ratio: 1;
    padding: 0;
    border: 2px dashed var(--cell);
    border-radius: 14%;
    background: none;
    perspective: 600px;
  }
  .place[aria-disabled="true"] {
    cursor: default;
  }
  .place.flying {
    z-index: 1;
  }
  .card {
    position: absolute;
    inset: -2px;
    display: grid;
    place-items: center;
    container-type: size;
    border: 2px solid var(--cell);
    border-radius: inherit;
    background: var(--noggin-card-face, #fffdf8);
    color: #23222b;
    box-shadow: 0 2px 5px #0003;
    overflow: hidden;
    forced-color-adjust: none;
  }
  .card.back {
    border-color: #fff5;
    background: var(--noggin-card-back, linear-gradient(135deg, #8e52e0, #2b74e8));
  }
  .place:hover .back {
    filter: brightness(1.12);
  }
  .card svg {
    width: 72%;
  }
  .back svg {
    width: 46%;
    fill: #fffd;
  }
  .card img {
    position: absolute;
    inset: 6%;
    width: 88%;
    height: 88%;
    object-fit: contain;
  }
  .word {
    padding: 3px;
    font-size: clamp(9px, 135cqw / var(--letters), 26cqw);
    font-weight: 600;
    line-height: 1.1;
  }
  .piles {
    display: grid;
    gap: 8px;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 164px), 1fr));
  }
  .pile {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: 60px;
    padding: 2px 10px;
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--raised);
  }
  .pile[aria-current="true"] {
    border-color: var(--accent);
  }
  .pile[aria-current="true"] b::after {
    content: " ◂" / "";
    color: var(--accent);
  }
  .stack {
    position: relative;
    flex: none;
    width: 34px;
    height: 34px;
    margin-top: 12px;
    border: 2px dashed var(--cell);
    border-radius: 7px;
  }
  .stack .card {
    border: 1px solid #999;
    box-shadow: none;
  }
  .stack .word {
    visibility: hidden;
  }
  .won {
    display: flex;
    flex-wrap: wrap;
    gap: 0 3px;
  }
  .won svg,
  .won img {
    width: 20px;
    height: 20px;
    object-fit: contain;
  }
  .won .word {
    font-size: 0.8em;
  }
  .art {
    display: flex;
    justify-content: center;
    gap: 8px;
  }
  .art .place {
    width: 62px;
    rotate: -5deg;
  }
  .art .place:nth-child(even) {
    rotate: 5deg;
  }
`;
