import { type GameRecord, InputError } from '@noggin/core';
import { messageOf, quote } from '@noggin/core/common/errors';
import { INPUT_LIMIT } from '@noggin/core/common/raw-input';
import { readDocument } from '@noggin/core/games/ingenious/viewer/document';
import { framesOfRecord, framesOfState } from '@noggin/core/games/ingenious/viewer/frames';
import { playerStyles, ReplayPlayer, tableStyles } from '@noggin/ingenious-pictures/dom';
import { themeStyles } from '@noggin/theme/styles';
import {
  type CSSResultGroup,
  html,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { BaseElement } from '../shell/base-element.ts';

/** A little more than a state or a record may have. The rest of a long log is never downloaded. */
async function fetchStart(url: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const reader = response.body?.getReader();
  const bytes = new Uint8Array(INPUT_LIMIT + 1);
  let size = 0;
  while (size < bytes.length) {
    const chunk = (await reader?.read())?.value?.subarray(0, bytes.length - size);
    if (!chunk) break;
    bytes.set(chunk, size);
    size += chunk.length;
  }
  await reader?.cancel();
  return bytes.subarray(0, size);
}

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
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** The URL of a state's XML, a record, or a log, whose first game is shown. */
  declare src: string | undefined;
  /** The XML or the record itself. It goes before `src`. */
  declare source: string | GameRecord | undefined;

  readonly #player = new ReplayPlayer(this);
  /** What is on show or on its way, to tell a change from the same value set again. */
  #shown: string | undefined;
  #download: AbortController | undefined;
  /** Why that can't be shown. It is kept, so that a change of theme doesn't clear its message. */
  #failure: unknown;

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    const opened = (changed.has('src') || changed.has('source')) && this.#open();
    if (opened || changed.has('theme')) this.#report();
  }

  /** @internal */
  protected override render(): TemplateResult {
    // The frame takes the focus on a click, so that the keys work after one on the board too.
    return html`<div part="frame" class="frame" tabindex="-1" @keydown=${(event: KeyboardEvent) => this.#player.press(event)}>
      ${this.renderError() || (this.#player.render() ?? html`<small>No state or game to show yet.</small>`)}
    </div>`;
  }

  /** Returns whether there is something other than before. */
  #open(): boolean {
    const { src, source } = this;
    const text = typeof source === 'string' ? source : source && JSON.stringify(source);
    if ((text ?? src) === this.#shown) return false;
    this.#shown = text ?? src;
    this.#download?.abort();
    this.#player.show(undefined);
    this.#failure = undefined;
    if (text != null) this.#show(text);
    else if (src) void this.#fetch(src);
    return true;
  }

  #show(input: string | Uint8Array): void {
    try {
      const read = readDocument(input);
      if ('record' in read) this.#player.show(framesOfRecord(read.record), 'first');
      else this.#player.show(framesOfState(read.state));
    } catch (error) {
      this.#failure = error;
    }
  }

  async #fetch(src: string): Promise<void> {
    this.#download = new AbortController();
    const { signal } = this.#download;
    try {
      const bytes = await fetchStart(src, signal);
      if (signal.aborted) return;
      this.#show(bytes);
    } catch (error) {
      if (signal.aborted) return;
      this.#failure = new InputError(`${quote(src)} can't be loaded. ${messageOf(error)}`);
    }
    this.#report();
  }

  /** Shows what is wrong now, or clears the message if nothing is. */
  #report(): void {
    this.attempt(() => {
      this.checkTheme();
      if (this.#failure) throw this.#failure;
    });
  }
}
