import { type GameTypes, InputError } from '@noggin/core';
import { type CatalogId, GAMES } from '@noggin/core/games/catalog';
import { withFarmLabels } from '@noggin/core/games/ingenious/farm-seats';
import { RecordViewer } from '@noggin/core/viewer/record-viewer';
import { PositionTools } from '@noggin/ingenious-pictures/dom';
import { browserClock, prefersReducedMotion } from '@noggin/theme/clock';
import { offerKey, speedMenu } from '@noggin/theme/step-controls';
import {
  type CSSResult,
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { reviewView } from '../../screens/review.ts';
import { reviewStyles } from '../../screens/review-styles.ts';
import { words } from '../../words/index.ts';
import { type Still, type Stills, stillsWith } from './stills.ts';

/** Steps through a record of any game, with its review. */
export class RecordPlayer implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #stills: Stills;
  #shown: { viewer: RecordViewer; still: Still<GameTypes> } | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#stills = stillsWith(new PositionTools(host));
    host.addController(this);
  }

  /** Those of the record on show, if there is one. The games' styles use the same names, so they can't all apply. */
  get styles(): CSSResult[] | undefined {
    return this.#shown && [...this.#shown.still.styles, reviewStyles];
  }

  hostConnected(): void {
    this.#shown?.viewer.seek(this.#shown.viewer.index);
  }

  hostDisconnected(): void {
    this.#shown?.viewer.stop();
  }

  /** @throws InputError */
  show(record: { readonly game?: unknown } | undefined): void {
    this.#shown?.viewer.stop();
    this.#shown = undefined;
    if (!record) return;
    const game = GAMES.find(({ id }) => id === record.game);
    if (!game) {
      const ids = GAMES.map(({ id }) => id);
      const named = typeof record.game === 'string';
      throw new InputError(
        named ? words.replay.unknownGame(record.game, ids) : words.shared.record.notARecord,
      );
    }
    const changed = (): void => this.#host.requestUpdate();
    const environment = { clock: browserClock, reducedMotion: prefersReducedMotion(), changed };
    const viewer = new RecordViewer(environment, game, withFarmLabels(record), 'first');
    this.#shown = { viewer, still: this.#stills[game.id as CatalogId] };
  }

  press(event: KeyboardEvent): void {
    const viewer = this.#shown?.viewer;
    if (viewer) offerKey(event, (key) => viewer.press(key));
  }

  render(): TemplateResult | undefined {
    if (!this.#shown) return undefined;
    const { viewer, still } = this.#shown;
    const speed = speedMenu(words.replay.speed, viewer.speed, (chosen) => viewer.setSpeed(chosen));
    return reviewView(viewer, {
      still: still.render(viewer),
      buttons: words.replay.buttons,
      footer: html`<div class="row tools">${speed}${still.renderTools?.(viewer)}</div>`,
    });
  }
}
