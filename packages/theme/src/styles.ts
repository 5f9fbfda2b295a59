import { type CSSResult, css, unsafeCSS } from 'lit';
import { PALETTE } from './palette.ts';
import { schemeStyles } from './scheme.ts';

/** A class for each colour, which sets `--tone`. A page may change the colour through `--noggin-red` and so on. */
const tones = unsafeCSS(
  Object.entries(PALETTE)
    .map(([name, value]) => `.${name} { --tone: var(--noggin-${name}, ${value}); }`)
    .join('\n'),
);

/** A page's reset overrides the host's font size, so the frame has a floor of its own. */
export const FRAME_FONT_SIZE: CSSResult = unsafeCSS('max(1em, 14px)');

/**
 * The frame undoes the text styles that it would inherit from a page. The main button's text is black or white,
 * whichever reads on the accent; a browser that can't work that out darkens the accent under white text.
 */
const base = css`
  :host {
    display: block;
    overflow: auto;
    font-size: max(1em, 16px);
    writing-mode: horizontal-tb;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    container-type: inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.75em;
    min-height: 100%;
    padding: clamp(10px, 3%, 20px);
    border-radius: var(--noggin-radius, 16px);
    background: var(--page);
    color: var(--ink);
    font: ${FRAME_FONT_SIZE} / 1.4 var(--noggin-font, system-ui, sans-serif);
    direction: ltr;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    letter-spacing: normal;
    word-spacing: normal;
    white-space: normal;
    word-break: normal;
    overflow-wrap: anywhere;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  h2,
  h3,
  p {
    margin: 0;
  }
  h2 {
    font-size: 1.2em;
  }
  h3 {
    font-size: 1em;
  }
  small {
    color: var(--muted);
    font-size: 0.875em;
  }
  svg {
    display: block;
    forced-color-adjust: none;
  }
  button,
  select,
  input {
    font: inherit;
    color: inherit;
  }
  button {
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .button,
  select,
  [type="text"] {
    min-width: 44px;
    min-height: 44px;
    padding: 0.25em 0.875em;
    border: 1px solid color-mix(in srgb, var(--muted) 60%, transparent);
    border-radius: 0.7em;
    background: var(--raised);
  }
  .button {
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: normal;
  }
  .button:active {
    scale: 0.97;
  }
  .primary {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 45%, #000);
    color: #fff;
  }
  @supports (color: lch(from red calc(50 - l) 0 0)) {
    .primary {
      background: var(--accent);
      color: lch(from var(--accent) clamp(0, (49.5 - l) * 1000, 100) 0 0);
    }
  }
  [aria-disabled="true"].button {
    opacity: 0.5;
    cursor: default;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  .error {
    padding: 12px;
    border: 2px solid #e03a3e;
    border-radius: 10px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media (hover: hover) {
    .button:hover {
      border-color: var(--accent);
    }
  }
  @media not all and (pointer: coarse) {
    .frame .for-touch {
      display: none;
    }
  }
  @media (pointer: coarse) {
    .frame .for-keys {
      display: none;
    }
  }
`;

/** The tokens, type and controls that every element and the visualizer's window share. */
export const themeStyles: CSSResult = css`${tones}${schemeStyles}${base}`;
