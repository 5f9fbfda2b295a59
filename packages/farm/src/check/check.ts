import { Random } from '@noggin/core';
import { type PlayerState, type RuleSet, stateOfView } from '@noggin/core/ingenious';
import { contender, type Limits } from '../strategies/isolated.ts';
import { situations } from './situations.ts';

export interface Finding {
  readonly title: string;
  readonly rules: RuleSet;
  readonly positions: number;
  /** The first position that went wrong. */
  readonly failure?: { readonly reason: string; readonly state: PlayerState };
}

/** Tries a strategy on each kind of situation, as a new game each time. @throws InputError if it can't be loaded */
export async function* checkStrategy(text: string, limits: Limits): AsyncGenerator<Finding> {
  const candidate = contender(text, limits);
  try {
    await candidate.load();
    for (const { title, rules, views } of await situations()) {
      let failure: Finding['failure'];
      for (const view of views) {
        candidate.newGame();
        const move = await candidate.think(view, Random.fromSeed('check'));
        if (move.type !== 'forfeit') continue;
        failure = { reason: move.reason, state: stateOfView(view) };
        break;
      }
      yield { title, rules, positions: views.length, failure };
    }
  } finally {
    candidate.stop();
  }
}
