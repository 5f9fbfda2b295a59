import { playerStyles, ReplayPlayer, tableStyles } from '@noggin/ingenious-pictures/dom';
import { themeStyles } from '@noggin/theme/styles';
import { type CSSResultGroup, css, html, LitElement, type TemplateResult } from 'lit';
import type { WindowMessage } from './window.ts';

class XrunWindow extends LitElement {
  static override styles: CSSResultGroup = [
    themeStyles,
    tableStyles,
    playerStyles,
    css`
      :host {
        --noggin-radius: 0;
        --noggin-board-height: calc(100vh - 160px);
      }
      .position {
        flex: 1;
        align-items: center;
      }
    `,
  ];

  readonly #player = new ReplayPlayer(this);

  constructor() {
    super();
    new EventSource('frames').onmessage = ({ data }) => this.#receive(JSON.parse(data));
    addEventListener('keydown', (event) => this.#player.press(event));
  }

  override render(): TemplateResult {
    return html`<main class="frame">${this.#player.render()}</main>`;
  }

  #receive({ kind, title, coordinates = false, frames }: WindowMessage): void {
    if (!kind) {
      this.#player.playback?.append(frames);
      return;
    }
    document.title = `${title} – xrun`;
    this.#player.tools.coordinates = coordinates;
    this.#player.show(frames, kind === 'game' ? 'first' : 'last');
    if (kind === 'game') this.#player.playback?.toggle();
  }
}

customElements.define('xrun-window', XrunWindow);
