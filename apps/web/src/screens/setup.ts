import type { GameTypes } from '@noggin/core';
import type { Action, SetUp } from '@noggin/core/session';
import type { Save } from '@noggin/core/storage';
import { html, nothing, type TemplateResult } from 'lit';
import type { SharedDeal } from '../element/page-settings.ts';
import { words } from '../words/index.ts';
import { button } from './button.ts';
import type { SaveList } from './save-list.ts';
import { setupFields } from './setup-form.ts';

/** Further unfinished games are folded away, so that Start stays near. */
const SHOWN_SAVES = 3;

export interface SetupScreen<T extends GameTypes> {
  readonly setUp: SetUp<T>;
  readonly saves: SaveList<T>;
  readonly shared: SharedDeal | undefined;
  readonly actions: readonly Action[];
  start(deal: 'shared' | 'new'): void;
  /** A field has changed `setUp`. */
  changed(): void;
}

function sharedDealOffer({ seed, seen }: SharedDeal, savedRow: unknown, start: () => void): TemplateResult {
  const unsaved = seen
    ? html`<small>${words.sharedDeal.played}</small>${button(words.sharedDeal.playAgain, start)}`
    : html`${button(words.setUp.start, 'submit', { primary: true })}`;
  return html`
    <div class="offer" role="group" aria-label=${words.sharedDeal.label}>
      <p>${words.sharedDeal.named(html`<b><bdi>${seed}</bdi></b>`)}</p>
      ${savedRow ?? unsaved}
    </div>
  `;
}

function foldedRows(rows: readonly unknown[]): TemplateResult {
  const older = rows.slice(SHOWN_SAVES);
  const details = html`<details><summary>${words.saves.older(older.length)}</summary>${older}</details>`;
  return html`${rows.slice(0, SHOWN_SAVES)}${older.length ? details : nothing}`;
}

/**
 * The focus starts on a shared deal that is not finished here, or else on the latest unfinished game, or else on
 * a new deal.
 */
export function setupScreen<T extends GameTypes>(screen: SetupScreen<T>): TemplateResult {
  const { setUp, shared, actions, start } = screen;
  const saves = screen.saves.list(setUp.game);
  const sharedSave = saves.find(({ record }) => record.seed === shared?.seed);
  const sharedIsNew = shared !== undefined && !shared.seen && !sharedSave;

  const row = (save: Save<T>): unknown => {
    const first = save === (sharedSave ?? saves[0]);
    const label = first ? words.saves.continueFirst : words.saves.continueOther;
    return screen.saves.renderRow(save, label, { primary: first && !sharedIsNew });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    start(sharedIsNew ? 'shared' : 'new');
  };
  const startLabel = saves.length ? words.setUp.startAnother : words.setUp.start;
  const newDeal = sharedIsNew
    ? button(words.sharedDeal.decline, () => start('new'))
    : button(startLabel, 'submit', { primary: !saves.length });

  return html`
    <p class="tagline">${setUp.game.tagline}</p>
    <form @submit=${submit} @change=${screen.changed}>
      ${shared && sharedDealOffer(shared, sharedSave && row(sharedSave), () => start('shared'))}
      ${foldedRows(saves.filter((save) => save !== sharedSave).map(row))}
      ${newDeal}
      ${setupFields(setUp, { asksForSeed: !sharedIsNew })}
      ${actions.map(({ label, run }) => button(label, run))}
    </form>
  `;
}
