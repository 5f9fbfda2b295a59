import { type CSSResult, css } from 'lit';
import { USUAL_HEIGHT } from '../../screens/frame-styles.ts';

/**
 * The frame is a container, and so has no width of its own. This asks for one where the page sets none. A review is
 * as high as a game, unless the page sets a height: only then do the percentages count.
 */
export const styles: CSSResult = css`
  :host::before {
    content: "";
    display: grid;
    grid-template-columns: minmax(280px, 44em);
  }
  .frame.reviewing {
    height: ${USUAL_HEIGHT};
    max-height: max(100%, 17em);
    padding: 0.5em;
    outline-offset: -2px;
  }
  .tools {
    font-size: 0.875em;
  }
`;
