import type { GameTypes, SettingValue } from '@noggin/core';
import type { SetUp } from '@noggin/core/session';
import { html, type TemplateResult } from 'lit';

function select<Value extends SettingValue>(
  label: string,
  values: readonly Value[],
  current: Value,
  describe: (value: Value) => string,
  set: (value: Value) => void,
): TemplateResult {
  const offered = values.includes(current) ? values : [current, ...values];
  return html`<label><small>${label}</small>
    <select @change=${(event: Event) => set(offered[(event.target as HTMLSelectElement).selectedIndex] as Value)}>
      ${offered.map((value) => html`<option .selected=${value === current}>${describe(value)}</option>`)}
    </select></label>`;
}

function field(label: string, text: string, set: (text: string) => void): TemplateResult {
  return html`<label><small>${label}</small><input type="text" .value=${text} @input=${(event: Event) => set((event.target as HTMLInputElement).value)}></label>`;
}

/** The fields of a set-up. They change it in place. */
export function setupFields<T extends GameTypes>(setUp: SetUp<T>, askSeed: boolean): TemplateResult {
  const { bots } = setUp.game.seating;
  const settings = setUp.settings.map(({ key, label, values, describe = String }) =>
    select(label, values, setUp.get(key), describe, (value) => setUp.set(key, value)),
  );
  const players = setUp.players.map(({ name, bot = '' }, seat) => {
    const nameField = field(bots.length ? `Name ${seat + 1}` : 'Your name', name, (text) =>
      setUp.rename(seat, text),
    );
    if (!bots.length) return nameField;
    const kind = select(
      `Player ${seat + 1}`,
      ['', ...bots],
      bot,
      (each) => (each ? `Bot: ${each}` : 'Person'),
      (each) => setUp.seat(seat, each),
    );
    return html`<div class="fields">${kind}${bot ? '' : nameField}</div>`;
  });
  const setSeed = (text: string): void => {
    setUp.seed = text;
  };
  return html`<div class="fields">${settings}</div>${players}${askSeed ? field('Seed, to play a shared deal', setUp.seed, setSeed) : ''}`;
}
