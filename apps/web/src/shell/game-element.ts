import {
  type Bot,
  type Game,
  type GameRecord,
  type GameTypes,
  type Layout,
  type Match,
  readOptions,
} from '@noggin/core';
import type { Session } from '@noggin/core/session';
import type { Archive } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import { themeStyles } from '@noggin/theme/styles';
import {
  type CSSResultGroup,
  html,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BaseElement } from './base-element.ts';
import { button } from './button.ts';
import { InputController } from './input-controller.ts';
import { PageSettings } from './page-settings.ts';
import { scoreboardStyles } from './scoreboards.ts';
import { helpScreen, nextSteps, pauseScreen, resultScreen, scoresScreen } from './screens.ts';
import { SessionController } from './session-controller.ts';
import { setupScreen } from './setup-screen.ts';
import { openArchive } from './storage.ts';
import { shellStyles } from './styles.ts';

/** A number, unless it is none: then the text stays, for the error to quote. */
export const NUMERIC: PropertyDeclaration = {
  converter: (text) => (text && /^\d+$/.test(text) ? Number(text) : text),
};

/**
 * One game with all its screens. A subclass names the game and draws its table.
 *
 * @fires {CustomEvent} noggin-start - A game was dealt, restarted or loaded.
 * @fires {CustomEvent} noggin-move - A person, a bot or time made a move.
 * @fires {CustomEvent} noggin-end - The game is over.
 * @csspart header - The title, the clock and the pause and help buttons.
 * @csspart status - Whose turn it is, and what to do.
 * @csspart board - The stars, cards, tiles or board.
 * @csspart button - Each button with words on it.
 * @csspart standings - The table on the result screen.
 * @csspart scoreboard - Each table of scores.
 */
export abstract class GameElement<T extends GameTypes> extends BaseElement {
  static override properties: PropertyDeclarations = {
    seed: {},
    name: {},
    storageKey: { attribute: 'storage-key' },
  };
  static override styles: CSSResultGroup = [themeStyles, shellStyles, scoreboardStyles];

  /** Any text. The same seed deals the same first game, here and in the terminal. */
  declare seed: string | undefined;
  /** The first player's name. By default, the last one used. */
  declare name: string | undefined;
  /** Where in local storage results and saves go. `none` stores nothing. */
  declare storageKey: string | undefined;

  #archive: { key: string | undefined; opened: Archive } | undefined;
  readonly #settings = new PageSettings<T>();
  /** The key of the save that waits for a yes before it is discarded. */
  #discarding: string | undefined;
  readonly #controller = new SessionController<T>(this, {
    archive: () => this.#storage,
    bot: (name) => this.bot?.(name),
    describeCursor: (scene) => this.describeCursor?.(scene) ?? '',
  });

  readonly #input = new InputController<T>(this, this.session, {
    layout: () => this.session.match && this.layout?.(this.session.match.scene),
    stage: () => this.#discarding ?? '',
    pressed: () => this.dismissError(),
  });

  /** Deals a game: the first from the attributes and the seed, later ones anew with the same players and settings. */
  newGame(): void {
    if (this.#configure() || this.session.base === 'setup') this.#deal('shared');
    else this.#playAgain();
  }

  /** Starts the same deal again or, before there has been one, the first. */
  restart(): void {
    if (this.session.match) this.attempt(() => this.session.restart());
    else this.newGame();
  }

  /** The game so far as plain JSON, or `undefined` before the first deal. It holds the seed, and so every secret. */
  save(): GameRecord<T> | undefined {
    return structuredClone(this.session.match?.record);
  }

  /** Goes on from a record or its JSON, from a page or the terminal. Returns whether it could be used. */
  load(record: GameRecord | string): boolean {
    this.#configure();
    return this.#continue(() => this.session.load(this.game(), record));
  }

  /** @internal */
  protected abstract game(): Game<T>;
  /** @internal */
  protected abstract renderTable(scene: T['scene']): TemplateResult;
  /** A picture for the set-up screen. @internal */
  protected abstract renderArt(): TemplateResult;
  /** @internal */
  protected renderReview?(scene: T['scene']): unknown;
  /** @internal */
  protected describeCursor?(scene: T['scene']): string;
  /** @internal */
  protected layout?(scene: T['scene']): Layout;
  /** @internal */
  protected bot?(name: string): Bot<T> | undefined;

  /** The page's options, in any form that `readOptions` takes. @internal */
  protected given(): Record<string, unknown> {
    const values = this as Record<string, unknown>;
    return Object.fromEntries(
      [...this.game().settings, { key: 'players' }, { key: 'name' }].map(({ key }) => [
        key,
        values[key] ?? undefined,
      ]),
    );
  }

  /** @internal */
  protected get session(): Session<T> {
    return this.#controller.session;
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if ((changed.size || !this.hasUpdated) && this.#configure() && this.session.base !== 'setup')
      this.#deal('shared');
  }

  /** The next key is for the hint, so the focus goes back to the table. @internal */
  protected hintButton(): TemplateResult {
    return button('Hint', () => {
      this.session.press('h');
      this.#input.focusHome();
    });
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { match, screen, entrance, practice } = this.session;
    const { announcement } = this.#controller;
    const game = this.#settings.setUp?.game ?? match?.game;
    const playing = screen === 'play';
    return html`<div part="frame" class="frame" role="group" aria-label=${game?.title ?? 'Noggin'} @keydown=${this.#input.keydown} @click=${this.#input.click}>
      <header part="header" class="row">
        <div class="title"><h2>${game?.title}</h2>${playing && practice ? html`<small>Practice: not ranked</small>` : ''}</div>
        ${playing && game?.clocked ? html`<time>${en.clock(match?.elapsedMs ?? 0)}</time>` : ''}
        ${playing ? button('Pause', () => this.session.go('pause')) : ''}
        ${game && screen !== 'help' && screen !== 'scores' ? button('Help', () => this.session.go('help')) : ''}
      </header>
      ${this.renderError()}
      <div class="screen ${screen}" .style=${`opacity:${entrance};translate:0 ${(1 - entrance) * 10}px`}>
        ${game && ['setup', 'pause', 'result'].includes(screen) ? html`<div class="art" aria-hidden="true">${this.renderArt()}</div>` : ''}
        ${game && this.#renderScreen(game)}
      </div>
      ${this.#storage.notices.map((notice) => html`<small>${notice}</small>`)}
      <div class="unseen" role="status">${keyed(announcement, html`<p>${announcement.text}</p>`)}</div>
    </div>`;
  }

  get #storage(): Archive {
    if (!this.#archive || this.#archive.key !== this.storageKey)
      this.#archive = { key: this.storageKey, opened: openArchive(this.storageKey) };
    return this.#archive.opened;
  }

  /** Takes the page's attributes into the set-up. Returns whether they call for a new deal. */
  #configure(): boolean {
    let changed = false;
    this.attempt(() => {
      this.checkTheme();
      changed = this.#settings.take(this.game(), this.given(), `${this.seed ?? ''}`, this.#storage);
    }, 'attributes');
    return changed;
  }

  #deal(deal: 'shared' | 'new'): void {
    this.attempt(() => this.#settings.start(this.session, deal));
  }

  #continue(open: () => void): boolean {
    return this.attempt(() => {
      open();
      this.#settings.continued(this.session);
    });
  }

  readonly #playAgain = (): void => {
    this.attempt(() => this.#settings.playAgain(this.session));
  };

  #renderScreen(game: Game<T>): unknown {
    const { session } = this;
    const match = session.match as Match<T>;
    const more = nextSteps(session, () => {
      this.#settings.reopen(match, this.#storage);
      session.go('setup');
    });
    switch (session.screen) {
      case 'play':
        return html`${session.remark ? html`<small class="remark">${session.remark}</small>` : ''}
          <p part="status" class="status">${match.caption || match.scene.status}</p>${this.renderTable(match.scene)}
          <small class="keys">${game.controls
            .legend(match.options)
            .slice(0, 6)
            .map((entry) => entry.join(': '))
            .join(' · ')}</small>`;
      case 'pause':
        return pauseScreen(session, more, this.#playAgain);
      case 'result':
        return resultScreen(session, this.renderReview?.(match.scene), more, this.#playAgain);
      case 'help':
        return helpScreen(session, game, match?.options ?? readOptions(game));
      case 'scores':
        return scoresScreen(session, game);
      default:
        return this.#renderSetup();
    }
  }

  #renderSetup(): TemplateResult | undefined {
    const { session } = this;
    const { setUp } = this.#settings;
    if (!setUp) return undefined;
    const archive = this.#storage;
    const { game } = setUp;
    const askToDiscard = (save?: { key: string }): void => {
      this.#discarding = save?.key;
      this.requestUpdate();
    };
    return setupScreen(
      {
        setUp,
        // A game against a bot that this page lacks is left for the page that has it.
        saves: archive.saves
          .list(game)
          .filter(({ record }) =>
            record.options.players.every(({ bot }) => !bot || game.seating.bots.includes(bot)),
          ),
        shared: this.#settings.sharedDeal(archive),
        discarding: this.#discarding,
        start: (deal) => this.#deal(deal),
        resume: (save) => this.#continue(() => session.resume(save)),
        askToDiscard,
        discard: (save) => {
          archive.discard(save);
          askToDiscard();
        },
        changed: () => this.requestUpdate(),
      },
      archive.stores ? button('Scores', () => session.go('scores')) : '',
    );
  }
}
