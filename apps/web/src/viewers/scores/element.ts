import { InputError } from '@noggin/core';
import { type CatalogId, GAMES } from '@noggin/core/games/catalog';
import { boardTitle, scoreboards } from '@noggin/core/storage';
import { themeStyles } from '@noggin/theme/styles';
import { type CSSResultGroup, html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { BaseElement } from '../../element/base-element.ts';
import { openArchive } from '../../element/storage.ts';
import { scoreboardStyles } from '../../screens/scoreboard-styles.ts';
import { scoreboardTables } from '../../screens/scoreboards.ts';
import { words } from '../../words/index.ts';

/** A game has ended in another tab, or on this page. */
const NEW_RESULT_EVENTS = ['storage', 'noggin-end'];

/**
 * The scoreboards in this browser. They are redrawn when a game ends on the same page or in another tab.
 *
 * @tagname noggin-scores
 * @csspart scoreboard - Each table of scores.
 */
export class NogginScores extends BaseElement {
  static override styles: CSSResultGroup = [themeStyles, scoreboardStyles];

  /** Only this game's boards. By default, all. */
  @property() game: CatalogId | undefined;
  /** The same as the games'. */
  @property({ attribute: 'storage-key' }) storageKey: string | undefined;

  readonly #redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of NEW_RESULT_EVENTS) addEventListener(type, this.#redraw);
    this.#redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of NEW_RESULT_EVENTS) removeEventListener(type, this.#redraw);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.size) return;
    this.catchInputError(() => {
      this.checkAttributes();
      const ids = GAMES.map(({ id }) => id);
      if (this.game && !ids.includes(this.game)) throw new InputError(words.errors.badGame(ids, this.game));
    });
  }

  /** @internal */
  protected override render(): TemplateResult {
    const archive = openArchive(this.storageKey);
    const boards = scoreboards(archive.results().filter(({ game }) => !this.game || game === this.game));
    return html`
      <div part="frame" class="frame">
        ${this.renderError()}
        ${scoreboardTables(boards, (board) => boardTitle(board, GAMES, words.shared))}
        ${archive.notices.map((notice) => html`<small>${notice}</small>`)}
      </div>
    `;
  }
}
