import { type CSSResult, css, unsafeCSS } from 'lit';
import { DARK_TOKENS, LIGHT_TOKENS } from './tokens.ts';

const light = unsafeCSS(LIGHT_TOKENS);
const dark = unsafeCSS(DARK_TOKENS);

/** The colour tokens, which follow the `theme` attribute, or else the frame's `data-scheme`, or else the system. */
export const schemeStyles: CSSResult = css`
  :host {
    color-scheme: light dark;
  }
  :host([theme="light"]) {
    color-scheme: light;
  }
  :host([theme="dark"]) {
    color-scheme: dark;
  }
  .frame {
    ${light}
  }
  .frame[data-scheme="light"] {
    color-scheme: light;
  }
  :host([theme="dark"]) .frame,
  .frame[data-scheme="dark"] {
    color-scheme: dark;
    ${dark}
  }
  @media (prefers-color-scheme: dark) {
    :host(:not([theme="light"])) .frame:not([data-scheme]) {
      ${dark}
    }
  }
`;

/** A colour with a value for each theme, like CSS's `light-dark()`, which older browsers lack. */
export function lightDark(onLight: string, onDark: string): CSSResult {
  return unsafeCSS(`color-mix(in srgb, ${onLight}, ${onDark} var(--darkness))`);
}
