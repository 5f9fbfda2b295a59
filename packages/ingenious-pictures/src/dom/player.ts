import { type Frame, stateOfFrame } from '@noggin/core/games/ingenious/viewer/frames';
import { Playback, type PlaybackScene } from '@noggin/core/games/ingenious/viewer/playback';
import { writeState } from '@noggin/core/ingenious';
import { browserClock, prefersReducedMotion } from '@noggin/theme/clock';
import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { boardSvg } from '../svg/board.ts';
import { handSvg } from '../svg/hand.ts';
import { enReplay as words } from '../words/en.ts';
import { picture } from './picture.ts';
import { seatPanel } from './seat.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];

const UNKNOWN_SEAT = html`<div part="seat" class="seat">
  <p><b>${words.unknownSeat}</b></p>
  <small>${words.whyUnknown}</small>
</div>`;

/** A board with every score and hand, and the controls to move through a game. */
export class ReplayPlayer implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  playback: Playback | undefined;
  coordinates = false;
  /** The frame whose XML was asked for, and whether it reached the clipboard. */
  #copied: { frame: Frame; done: boolean } | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.playback?.stop();
  }

  show(frames: readonly Frame[] | undefined, start: 'first' | 'last' = 'last'): void {
    this.playback?.stop();
    const changed = (): void => this.#host.requestUpdate();
    this.playback =
      frames &&
      new Playback({ clock: browserClock, reducedMotion: prefersReducedMotion(), changed }, frames, start);
    changed();
  }

  /** Takes the arrows, Home and End wherever the focus is, and Space unless the control in focus needs it. */
  press(event: KeyboardEvent): void {
    const { playback } = this;
    if (!playback || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { index, last } = playback.scene;
    const goal = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
    const focus = event.composedPath()[0] as Element;
    if (goal !== undefined) playback.seek(goal);
    else if (event.key !== ' ' || focus.matches('button, select, [type="checkbox"]')) return;
    else if (!event.repeat) playback.toggle();
    event.preventDefault();
  }

  render(): TemplateResult | undefined {
    if (!this.playback) return undefined;
    const { scene } = this.playback;
    const { frame, board, seats } = scene;
    const hands = seats.map((seat) =>
      seatPanel(
        seat,
        html`<div class="held">${picture(handSvg(seat.hand, seats.length > 1 ? 6 : 3), words.hand(seat.hand))}</div>`,
      ),
    );
    return html`
      <p part="status" class="caption" aria-live="polite">${frame.caption}</p>
      <div class="position ${seats.length > 2 ? 'crowded' : ''}">
        <div part="board" class="board">
          ${picture(boardSvg(board, { coordinates: this.coordinates }), words.board(board.placements.length))}
        </div>
        <div class="seats">${frame.seatsUnknown ? UNKNOWN_SEAT : hands}</div>
      </div>
      ${this.#controls(this.playback, scene)}
      ${this.#copied?.frame === frame && !this.#copied.done ? html`<pre>${writeState(stateOfFrame(frame))}</pre>` : ''}`;
  }

  #controls(playback: Playback, { index, last, playing, speed, frame }: PlaybackScene): TemplateResult {
    const value = (event: Event): number => Number((event.target as HTMLInputElement).value);
    const toggleCoordinates = (): void => {
      this.coordinates = !this.coordinates;
      this.#host.requestUpdate();
    };
    const copied = this.#copied?.frame === frame && this.#copied.done;
    return html`<div part="controls" class="row">
      <button part="button" class="button primary play" @click=${() => playback.toggle()}>
        ${playing ? words.pause : words.play}
      </button>
      <button part="button" class="button" aria-disabled=${index === 0} @click=${() => playback.seek(index - 1)}>
        ${words.back}
      </button>
      <button part="button" class="button" aria-disabled=${index === last} @click=${() => playback.seek(index + 1)}>
        ${words.step}
      </button>
      <input
        type="range"
        aria-label=${words.move}
        max=${last}
        .value=${`${index}`}
        @input=${(event: Event) => playback.seek(value(event))}
      >
      <small>${words.position(index, last)}</small>
      <select aria-label=${words.speed} @change=${(event: Event) => playback.setSpeed(value(event))}>
        ${SPEEDS.map((each) => html`<option value=${each} .selected=${each === speed}>${each}×</option>`)}
      </select>
      <label class="row">
        <input type="checkbox" .checked=${this.coordinates} @change=${toggleCoordinates}>${words.coordinates}
      </label>
      <button part="button" class="button" @click=${() => this.#copy(frame)}>
        ${copied ? words.copied : words.copy}
      </button>
    </div>`;
  }

  /** Where the clipboard is out of reach, the XML is shown to be copied by hand. */
  async #copy(frame: Frame): Promise<void> {
    try {
      await navigator.clipboard.writeText(writeState(stateOfFrame(frame)));
      this.#copied = { frame, done: true };
    } catch {
      this.#copied = { frame, done: false };
    }
    this.#host.requestUpdate();
  }
}
