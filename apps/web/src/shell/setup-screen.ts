import type { GameTypes } from '@noggin/core';
import type { SetUp } from '@noggin/core/session';
import { describeSave, type Save } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import { plural } from '@noggin/core/words/en-grammar';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from './button.ts';
import { setupFields } from './setup-form.ts';

/** Further unfinished games are folded away, so that Start stays near. */
const SHOWN_SAVES = 3;

/** A deal that the page or its link names. */
export interface SharedDeal {
  readonly seed: string;
  readonly seen: boolean;
}

export interface SetupScreen<T extends GameTypes> {
  readonly setUp: SetUp<T>;
  /** The latest first. */
  readonly saves: readonly Save<T>[];
  readonly shared: SharedDeal | undefined;
  /** The key of the save that waits for a yes before it is discarded. */
  readonly discarding: string | undefined;
  start(deal: 'shared' | 'new'): void;
  resume(save: Save<T>): void;
  askToDiscard(save: Save<T> | undefined): void;
  discard(save: Save<T>): void;
  changed(): void;
}

function saveRow<T extends GameTypes>(
  screen: SetupScreen<T>,
  save: Save<T>,
  label: string,
  primary: boolean,
): TemplateResult {
  const { settings } = save.game;
  const options = save.record.options as unknown as Record<string, string | number>;
  const facts = [
    ...settings
      .slice(0, 2)
      .map(({ key, label, describe = String }) => `${label}: ${describe(options[key] ?? '')}`),
    en.dayAndTime(save.date),
  ];
  const asking = screen.discarding === save.key;
  // "Keep" takes the place of "Discard", so a slow second click discards nothing.
  const buttons = asking
    ? [
        button('Discard for good', () => screen.discard(save)),
        button('Keep', () => screen.askToDiscard(undefined)),
      ]
    : [button(label, () => screen.resume(save), primary), button('Discard', () => screen.askToDiscard(save))];
  return html`<div class="offer" role="group" aria-label="Unfinished game: ${describeSave(save, en)}">
    <small><bdi>${describeSave(save, en)}</bdi> · ${facts.filter(Boolean).join(' · ')}</small>
    <div class="fields">${buttons}</div>
  </div>`;
}

function sharedOffer(seed: string, content: unknown): TemplateResult {
  return html`<div class="offer" role="group" aria-label="Shared deal">
    <p>Shared deal: <b><bdi>${seed}</bdi></b></p>
    ${content}
  </div>`;
}

function submit(label: string, primary: boolean): TemplateResult {
  return html`<button part="button" class="button ${primary ? 'primary' : ''}" ?data-focus=${primary}>${label}</button>`;
}

/** The focus starts on a shared deal that is not finished here, or else on the latest unfinished game, or else on a new deal. */
export function setupScreen<T extends GameTypes>(screen: SetupScreen<T>, more: unknown): TemplateResult {
  const { setUp, shared } = screen;
  const sharedSave = screen.saves.find(({ record }) => record.seed === shared?.seed);
  const invited = shared !== undefined && !shared.seen && !sharedSave;
  const row = (save: Save<T>): unknown => {
    const first = save === (sharedSave ?? screen.saves[0]);
    return keyed(
      save.key,
      saveRow(screen, save, first ? 'Continue your game' : 'Continue', first && !invited),
    );
  };
  const others = screen.saves.filter((save) => save !== sharedSave);
  const folded = others.slice(SHOWN_SAVES);
  const start = (event: Event): void => {
    event.preventDefault();
    screen.start(invited ? 'shared' : 'new');
  };
  const again = html`<small>It has been played here before, so another go is practice: not ranked.</small>
    ${button('Play it again', () => screen.start('shared'))}`;
  const newDeal = invited
    ? button('Play a new deal instead', () => screen.start('new'))
    : submit(screen.saves.length ? 'Start a new game' : 'Start', !screen.saves.length);
  return html`<p class="tagline">${setUp.game.tagline}</p>
    <form @submit=${start} @change=${() => screen.changed()}>
      ${shared && sharedOffer(shared.seed, sharedSave ? row(sharedSave) : invited ? submit('Start', true) : again)}
      ${others.slice(0, SHOWN_SAVES).map(row)}
      ${folded.length ? html`<details><summary>${plural(folded.length, 'older game')}</summary>${folded.map(row)}</details>` : ''}
      ${newDeal}${setupFields(setUp, !invited)}${more}
    </form>`;
}
