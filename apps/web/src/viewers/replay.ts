import { type GameRecord, InputError } from '@noggin/core';
import { readState } from '@noggin/core/ingenious';
import { decodeText, framesOfRecord, framesOfState, messageOf, quote } from '@noggin/core/internal';
import { playerStyles, ReplayPlayer, tableStyles, themeStyles } from '@noggin/visuals/dom';
import {
  type CSSResultGroup,
  html,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { BaseElement } from '../shell/base-element.ts';

/**
 * Shows a player's state of Ingenious, or steps through a recorded game.
 *
 * @tagname noggin-replay
 * @csspart status - What the last move was.
 * @csspart board - The board.
 * @csspart seat - Each player's score and hand.
 * @csspart controls - The row of controls.
 * @csspart button - Each button.
 */
export class NogginReplay extends BaseElement {
  static override properties: PropertyDeclarations = { src: {}, source: { attribute: false } };
  static override styles: CSSResultGroup = [themeStyles, tableStyles, playerStyles];

  /** The URL of a state's XML, a record, or a log, whose first game is shown. */
  declare src: string | undefined;
  /** The XML or the record itself. It goes before `src`. */
  declare source: string | GameRecord | undefined;

  readonly #player = new ReplayPlayer(this);
  /** What is on show or on its way, to tell a change from the same value set again. */
  #shown: string | undefined;

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('theme')) this.attempt(() => this.checkTheme());
    const { src, source } = this;
    const text = typeof source === 'string' ? source : source && JSON.stringify(source);
    if ((text ?? src) === this.#shown) return;
    this.#shown = text ?? src;
    this.#player.show(undefined);
    if (text != null) this.#show(text);
    else if (src) void this.#fetch(src);
  }

  /** @internal */
  protected override render(): TemplateResult {
    return html`<div part="frame" class="frame">${this.renderError() || (this.#player.render() ?? html`<small>No state or game to show yet.</small>`)}</div>`;
  }

  #show(text: string): void {
    this.attempt(() => {
      this.checkTheme();
      const [first = ''] = text.trim().split(/(?<=\})\s*\n(?=\{)/);
      if (first.startsWith('{')) this.#player.show(framesOfRecord(first), 'first');
      else this.#player.show(framesOfState(readState(text)));
    });
  }

  async #fetch(src: string): Promise<void> {
    try {
      const response = await fetch(src);
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      const text = decodeText(new Uint8Array(await response.arrayBuffer()));
      if (this.#shown === src) this.#show(text);
    } catch (error) {
      if (this.#shown !== src) return;
      this.attempt(() => {
        throw new InputError(`${quote(src)} can't be loaded. ${messageOf(error)}`);
      });
    }
  }
}
