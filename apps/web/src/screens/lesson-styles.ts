import { type CSSResult, css } from 'lit';

/**
 * The element of a game that has a lesson adds these to its own, so that no other script carries them.
 * The panel keeps room for the longest text and for Next, so that the board stays where it is from step to step.
 */
export const lessonStyles: CSSResult = css`
  .invitation,
  .lesson {
    --tint: color-mix(in srgb, var(--accent) 10%, var(--raised));
    border-radius: 0.875em;
    background: var(--tint);
  }
  .offer.invitation {
    border-color: color-mix(in srgb, var(--accent) 40%, transparent);
    line-height: 1.25;
  }
  .lesson {
    grid-area: status;
    justify-self: center;
    display: grid;
    grid-template: "step next leave" 44px "text text text" minmax(4.3em, auto) / 1fr auto auto;
    gap: 0.375em 0.25em;
    width: min(100%, 56em);
    margin-bottom: 0.375em;
    padding: 0.25em 0.125em 0.375em 0.75em;
    background:
      linear-gradient(to right, var(--accent) var(--progress), transparent 0) bottom / 100% 3px no-repeat,
      var(--tint);
  }
  .screen .lesson h3 {
    grid-area: step;
    padding: 0;
    color: var(--accent);
    font-size: 0.9375em;
    line-height: 1.1;
  }
  .lesson p {
    grid-area: text;
    padding-right: 0.375em;
    font-size: 0.875em;
    line-height: 1.22;
  }
  .lesson .primary {
    grid-area: next;
    align-self: center;
  }
  .lesson .icon {
    grid-area: leave;
    align-self: center;
  }
  @container frame (width >= 34em) {
    .lesson {
      grid-template: "step next leave" auto "text next leave" minmax(2.25em, auto) / 1fr auto auto;
      gap: 0.125em 0.5em;
    }
  }
  @container frame (width >= 44em) and (height >= 36em) {
    .lesson {
      padding: 0.625em 0.5em 0.625em 1em;
      font-size: 1.125em;
    }
  }
`;
