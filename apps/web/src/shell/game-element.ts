import {
  type Bot,
  type Game,
  type GameRecord,
  type GameTypes,
  type Layout,
  type Match,
  readOptions,
} from '@noggin/core';
import { type Archive, formatClock, type Session, SetUp, unknownBot } from '@noggin/core/internal';
import { themeStyles } from '@noggin/visuals/dom';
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
import { scoreboardStyles } from './scoreboards.ts';
import { helpScreen, nextSteps, pauseScreen, resultScreen, scoresScreen } from './screens.ts';
import { SessionController } from './session-controller.ts';
import { setupFields } from './setup-form.ts';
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
  #setUp: SetUp<T> | undefined;
  /** The options that the page last asked for, to tell a change from a framework setting the same again. */
  #asked: string | undefined;
  #askedName: string | undefined;
  /** The page's seed, until a game has been dealt from it. */
  #firstSeed: string | undefined;
  #focusWasInside = false;
  readonly #controller = new SessionController<T>(this, {
    archive: () => this.#storage,
    bot: (name) => this.bot?.(name),
    describeCursor: (scene) => this.describeCursor?.(scene) ?? '',
  });

  /** Deals a game: the first from the attributes and the seed, later ones anew with the same players and settings. */
  newGame(): void {
    if (this.#configure() || this.session.base === 'setup') this.#deal();
    else this.session.playAgain();
  }

  /** Starts the same deal again. */
  restart(): void {
    if (this.session.base === 'setup') this.newGame();
    else this.session.restart();
  }

  /** The game so far as plain JSON, or `undefined` before the first deal. It holds the seed, and so every secret. */
  save(): GameRecord<T> | undefined {
    return structuredClone(this.session.match?.record);
  }

  /** Goes on from a record or its JSON, from a page or the terminal. Returns whether it could be used. */
  load(record: GameRecord | string): boolean {
    this.#configure();
    return this.attempt(() => this.session.load(this.game(), record));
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
  protected given(): object {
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
    this.#focusWasInside = this.matches(':focus-within');
    if ((changed.size || !this.hasUpdated) && this.#configure() && this.session.base !== 'setup')
      this.#deal();
  }

  /** Focus never falls off the element when what held it leaves, and it follows the cursor. @internal */
  protected override updated(): void {
    const focused = this.shadowRoot?.activeElement;
    if (this.#focusWasInside && (!focused || focused.hasAttribute('data-roving'))) this.#focusHome();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { match, screen, entrance } = this.session;
    const { announcement } = this.#controller;
    const game = this.#setUp?.game ?? match?.game;
    const playing = screen === 'play';
    return html`<div part="frame" class="frame" role="group" aria-label=${game?.title ?? 'Noggin'} @keydown=${this.#press} @click=${this.#click}>
      <header part="header" class="row">
        <h2>${game?.title}</h2>
        ${playing && game?.clocked ? html`<time>${formatClock(match?.elapsedMs ?? 0)}</time>` : ''}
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

  /** Takes the page's attributes into the set-up. Returns whether they have really changed. */
  #configure(): boolean {
    let changed = false;
    const usable = this.attempt(() => {
      this.checkTheme();
      const game = this.game();
      const given = this.given();
      const options = readOptions(game, given);
      const asked = JSON.stringify([
        { ...given, ...readOptions(game, { ...given, name: '' }), name: '' },
        `${this.seed ?? ''}`,
      ]);
      changed = asked !== this.#asked;
      // A new name is no reason to throw a game away: it waits in the set-up.
      if (!changed && this.name === this.#askedName) return;
      for (const { bot } of options.players)
        if (bot && !game.seating.bots.includes(bot)) throw unknownBot(game.seating, bot);
      this.#setUp = new SetUp(game, { ...given, name: this.name ?? this.#storage.name });
      this.#asked = asked;
      this.#askedName = this.name;
      if (changed) this.#firstSeed = `${this.seed ?? ''}` || undefined;
    }, 'attributes');
    return usable && changed;
  }

  /** Starts a game from the set-up. */
  #deal(): void {
    const setUp = this.#setUp;
    const seed = this.#firstSeed ?? (setUp?.seed.trim() || undefined);
    if (setUp && this.attempt(() => this.session.start(setUp.game, setUp.options, seed)))
      this.#firstSeed = undefined;
  }

  #renderScreen(game: Game<T>): unknown {
    const { session } = this;
    const match = session.match as Match<T>;
    const more = nextSteps(session, () => {
      this.#setUp = new SetUp(game, match.options);
      session.go('setup');
    });
    switch (session.screen) {
      case 'play':
        return html`<p part="status" class="status">${match.notice || match.scene.status}</p>${this.renderTable(match.scene)}
          <small class="keys">${game.controls
            .legend(match.options)
            .slice(0, 6)
            .map((entry) => entry.join(': '))
            .join(' · ')}</small>`;
      case 'pause':
        return pauseScreen(session, more);
      case 'result':
        return resultScreen(session, this.renderReview?.(match.scene), more);
      case 'help':
        return helpScreen(session, game, match?.options ?? readOptions(game));
      case 'scores':
        return scoresScreen(session, game);
      default:
        return this.#setUp && this.#renderSetup(this.#setUp);
    }
  }

  #renderSetup(setUp: SetUp<T>): TemplateResult {
    const { session } = this;
    const saved = this.#storage.saved(setUp.game);
    const start = (event: Event): void => {
      event.preventDefault();
      this.newGame();
    };
    return html`<p class="tagline">${setUp.game.tagline}</p>
      <form @submit=${start} @change=${() => this.requestUpdate()}>
        ${saved && button('Continue your game', () => this.attempt(() => session.returnTo(setUp.game, saved)), true)}
        <button part="button" class="button ${saved ? '' : 'primary'}" data-focus>${saved ? 'Start a new game' : 'Start'}</button>
        ${setupFields(setUp, !this.#firstSeed)}${this.#storage.stores ? button('Scores', () => session.go('scores')) : ''}
      </form>`;
  }

  #press(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const tag = (target as Element).localName;
    const native =
      tag === 'input' || tag === 'select' || (tag === 'button' && (key === 'Enter' || key === ' '));
    const scene = this.session.match?.scene;
    if (native || ctrlKey || metaKey || altKey || !this.session.press(key, scene && this.layout?.(scene)))
      return;
    event.preventDefault();
    // The keys go on with the table, even if a button beside it had the focus.
    this.#focusHome();
  }

  /** After a click or a tap, Enter belongs to the table and not to the button that was pressed. */
  #click({ detail }: MouseEvent): void {
    if (detail && this.session.screen === 'play') this.#focusHome();
  }

  #focusHome(): void {
    this.renderRoot.querySelector<HTMLElement>('[data-focus]')?.focus({ preventScroll: true });
  }
}
