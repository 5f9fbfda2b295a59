import { type CSSResult, css, unsafeCSS } from 'lit';

const light = css`
  --page: var(--noggin-background, #faf8f4);
  --raised: var(--noggin-surface, #fff);
  --cell: var(--noggin-line, #e6e2da);
  --ink: var(--noggin-text, #23222b);
  --muted: var(--noggin-muted, #63616e);
  --accent: var(--noggin-accent, #6a34c2);
  --darkness: 0%;
`;

const dark = css`
  --page: var(--noggin-background, #191820);
  --raised: var(--noggin-surface, #262531);
  --cell: var(--noggin-line, #353442);
  --ink: var(--noggin-text, #f1eff6);
  --muted: var(--noggin-muted, #aaa7b8);
  --accent: var(--noggin-accent, #bd9bff);
  --darkness: 100%;
`;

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
