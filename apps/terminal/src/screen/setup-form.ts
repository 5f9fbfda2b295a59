import type { Game, Setting } from '@noggin/core';
import { truncate } from '@noggin/core/common/text';
import { fitName } from '@noggin/core/match/players';
import type { SetUp } from '@noggin/core/session';
import type { Choice } from './choices.ts';

const LONGEST_SEED = 200;

/** The value that lies `step` along a list, around its ends. A value that is not in it goes to the first. */
function cycle<Value>(values: readonly Value[], current: Value, step: number): Value {
  const index = values.indexOf(current);
  return values.at(index < 0 ? 0 : (index + step) % values.length) as Value;
}

/** A game's set-up as rows that arrows and typing change. */
export class SetupForm {
  readonly #setUp: SetUp;
  readonly #start: (options: object, seed: string | undefined) => void;

  constructor(setUp: SetUp, start: (options: object, seed: string | undefined) => void) {
    this.#setUp = setUp;
    this.#start = start;
  }

  get game(): Game {
    return this.#setUp.game;
  }

  choices(): Choice[] {
    const setUp = this.#setUp;
    const seed: Choice = {
      label: 'Seed',
      gap: true,
      field: {
        text: setUp.seed,
        placeholder: 'a new deal',
        set: (text) => {
          setUp.seed = truncate(text, LONGEST_SEED);
        },
      },
    };
    const rows = [
      { label: 'Start' },
      ...setUp.settings.map((setting, index) => ({ ...this.#settingRow(setting), gap: index === 0 })),
      ...setUp.players.map((_, seat) => this.#playerRow(seat)),
      seed,
    ];
    // Enter starts the game from any row.
    return rows.map((row) => ({
      ...row,
      activate: () => this.#start(setUp.options, setUp.seed.trim() || undefined),
    }));
  }

  #settingRow({ key, label, values, describe = String }: Setting): Choice {
    const value = this.#setUp.get(key);
    return {
      label,
      detail: describe(value),
      adjust: (step) => this.#setUp.set(key, cycle(values, value, step)),
    };
  }

  #playerRow(seat: number): Choice {
    const setUp = this.#setUp;
    const { name = '', bot } = setUp.players[seat] ?? {};
    const { bots } = setUp.game.seating;
    const set = (text: string): void => setUp.rename(seat, fitName(text));
    const field = bot ? undefined : { text: name, placeholder: 'type a name', set };
    if (!bots.length) return { label: 'Name', gap: true, field };
    return {
      label: `Player ${seat + 1}`,
      gap: seat === 0,
      detail: bot ? `bot: ${bot}` : 'person',
      field,
      adjust: (step) => setUp.seat(seat, cycle([undefined, ...bots], bot, step)),
    };
  }
}
