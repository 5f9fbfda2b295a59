import { type CSSResult, css } from 'lit';

/** All of a row is measured in `--row`, its height. Feedback in words wraps out of sight where it has no room. */
export const guessStyles: CSSResult = css`
  ol {
    margin: 0;
    padding: 0;
    counter-reset: guess;
  }
  .guess {
    display: flex;
    flex-wrap: wrap;
    gap: 0 calc(var(--row) * 0.25);
    justify-content: space-between;
    align-items: center;
    height: calc(var(--row) * 0.92);
    margin-bottom: calc(var(--row) * 0.08);
    padding: 0 calc(var(--row) * 0.25);
    overflow: hidden;
    border-radius: calc(var(--row) * 0.25);
    background: var(--raised);
    counter-increment: guess;
  }
  .guess[aria-current="true"] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    background: color-mix(in srgb, var(--accent) 16%, var(--raised));
  }
  .guess.contradicted {
    outline: 2px dashed var(--noggin-red, #e03a3e);
    outline-offset: -2px;
  }
  .guess .stars {
    height: calc(var(--row) * 0.92);
  }
  .guess .stars::before {
    content: "";
    width: calc(var(--row) * 0.7);
    color: var(--muted);
    font-size: calc(var(--row) * 0.2 + 0.4em);
    white-space: nowrap;
  }
  li.guess .stars::before {
    content: counter(guess);
  }
  .guess .star {
    width: calc(var(--row) * 0.88);
  }
  .guess small {
    font-size: max(0.8em, var(--row) * 0.27);
    white-space: nowrap;
  }
  .bars {
    display: flex;
    gap: calc(var(--row) * 0.08);
    align-items: end;
    height: calc(var(--row) * 0.6);
  }
  .bars i {
    width: calc(var(--row) * 0.2);
    height: 100%;
    border-radius: calc(var(--row) * 0.07);
    background: var(--tone, var(--cell));
    forced-color-adjust: none;
  }
  .bars .yellow {
    height: 55%;
  }
  .bars .none {
    height: 15%;
  }
  .recap {
    --row: clamp(24px, (100cqw - 130px) / (var(--stars) * 1.16 + 1.65), 40px);
    container-type: inline-size;
  }
  .recap .guess {
    height: auto;
  }
  .recap small {
    min-width: 9em;
    margin-left: auto;
    text-align: end;
  }
  .worked {
    --row: min(100cqh / var(--slots), 14cqw);
    width: 100%;
  }
  .secret {
    background: none;
    font-size: 0.875em;
  }
`;
