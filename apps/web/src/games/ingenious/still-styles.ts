import { type CSSResult, css } from 'lit';

/** The seats are under the board or, in a wide box, beside it. The board takes what they leave, and a small one zooms in on a better move. */
export const stillStyles: CSSResult = css`
  .still {
    --columns: 3;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.25em 0.5em;
    height: 100%;
    font-size: clamp(10px, 3.6cqmin, 0.875em);
  }
  .still:is([data-players="2"], [data-players="4"]) {
    --columns: 2;
  }
  .still-board {
    container: board / size;
    overflow: hidden;
  }
  @container board (width < 340px) or (height < 340px) {
    .focused svg {
      scale: 1.8;
      transform-origin: calc(50% + var(--x) * 125cqmin) calc(50% + var(--y) * 125cqmin);
    }
  }
  .still-board svg {
    width: 100%;
    height: 100%;
  }
  .still .seats {
    grid-template-columns: repeat(var(--columns), minmax(0, 17em));
    place-content: center;
    padding: 2px;
  }
  .still .held {
    margin-top: 0.125em;
  }
  @container table (aspect-ratio > 1.15) {
    .still {
      grid-template: 100% / minmax(0, 100cqh) min(30%, 17em, 55cqh);
      justify-content: center;
    }
    .still .seats {
      grid-template-columns: 100%;
    }
  }
`;
