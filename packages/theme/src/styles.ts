import { type CSSResult, css, unsafeCSS } from 'lit';
import { PALETTE } from './palette.ts';

/** A class for each colour, which sets `--tone`. A page may change the colour through `--noggin-red` and so on. */
const tones = unsafeCSS(
  Object.entries(PALETTE)
    .map(([name, value]) => `.${name} { --tone: var(--noggin-${name}, ${value}); }`)
    .join('\n'),
);

const base = css`
  :host {
    display: block;
    overflow: auto;
    color-scheme: light dark;
  }
  :host([hidden]) {
    display: none;
  }
  :host([theme="light"]) {
    color-scheme: light;
  }
  :host([theme="dark"]) {
    color-scheme: dark;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    --page: var(--noggin-background, light-dark(#faf8f4, #191820));
    --raised: var(--noggin-surface, light-dark(#fff, #262531));
    --cell: var(--noggin-line, light-dark(#e6e2da, #353442));
    --ink: var(--noggin-text, light-dark(#23222b, #f1eff6));
    --muted: var(--noggin-muted, light-dark(#63616e, #aaa7b8));
    --accent: var(--noggin-accent, light-dark(#6a34c2, #bd9bff));
    container-type: inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-height: 100%;
    padding: clamp(10px, 3%, 20px);
    border-radius: var(--noggin-radius, 16px);
    background: var(--page);
    color: var(--ink);
    font: 1rem / 1.4 var(--noggin-font, system-ui, sans-serif);
    overflow-wrap: anywhere;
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
  }
  .button,
  select,
  [type="text"] {
    min-height: 42px;
    padding: 6px 14px;
    border: 1px solid color-mix(in srgb, var(--muted) 75%, transparent);
    border-radius: 10px;
    background: var(--raised);
  }
  .button {
    font-weight: 600;
    overflow-wrap: normal;
  }
  .button:hover {
    border-color: var(--accent);
  }
  .primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--page);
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
`;

/** The tokens, type and controls that every element and the visualizer's window share. */
export const themeStyles: CSSResult = css`${tones}${base}`;
