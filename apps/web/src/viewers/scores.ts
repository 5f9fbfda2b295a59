import { type GameId, InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { type Archive, type Scoreboard, scoreboards } from '@noggin/core/storage';
import { themeStyles } from '@noggin/theme/styles';
import {
  type CSSResultGroup,
  html,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { BaseElement } from '../shell/base-element.ts';
import { scoreboardStyles, scoreboardTables } from '../shell/scoreboards.ts';
import { openArchive } from '../shell/storage.ts';

/** Named here and not read from the games, which a page of scores need not load. */
const TITLES: Readonly<Record<GameId, string>> = {
  starblind: 'StarBlind',
  pairs: 'Pairs',
  remember: 'Remember Me',
  ingenious: 'Ingenious',
};

/**
 * The scoreboards in this browser. It follows games on the same page and in other tabs.
 *
 * @tagname noggin-scores
 * @csspart scoreboard - Each table of scores.
 */
export class NogginScores extends BaseElement {
  static override properties: PropertyDeclarations = { game: {}, storageKey: { attribute: 'storage-key' } };
  static override styles: CSSResultGroup = [themeStyles, scoreboardStyles];

  /** Only this game's boards. By default, all. */
  declare game: GameId | undefined;
  /** The same as the games'. */
  declare storageKey: string | undefined;

  readonly #refresh = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of ['storage', 'noggin-end']) addEventListener(type, this.#refresh);
    this.#refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of ['storage', 'noggin-end']) removeEventListener(type, this.#refresh);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.size) return;
    this.attempt(() => {
      this.checkTheme();
      if (!this.game || Object.hasOwn(TITLES, this.game)) return;
      throw new InputError(`game must be one of ${Object.keys(TITLES).join(', ')}, not ${quote(this.game)}.`);
    });
  }

  /** @internal */
  protected override render(): TemplateResult {
    const archive: Archive = openArchive(this.storageKey);
    const boards = scoreboards(archive.results().filter(({ game }) => game === (this.game || game)));
    const title = ({ game, board }: Scoreboard): string => `${TITLES[game] ?? game}: ${board}`;
    return html`<div part="frame" class="frame">
      ${this.renderError()}${scoreboardTables(boards, title)}${archive.notices.map((notice) => html`<small>${notice}</small>`)}
    </div>`;
  }
}
