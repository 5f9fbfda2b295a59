import { type CSSResult, css } from 'lit';

/** The frame is a container, and so has no width of its own. This asks for one where the page sets none. */
export const styles: CSSResult = css`
  :host::before {
    content: "";
    display: grid;
    grid-template-columns: minmax(280px, 44em);
  }
`;
