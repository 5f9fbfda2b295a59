import { Random } from '@noggin/core';
import { viewOfState } from '@noggin/core/games/ingenious/view';
import { type IngeniousView, type PlayerState, type RuleSet, stateOfView } from '@noggin/core/ingenious';
import { strategyPlayer } from '../strategies/player.ts';
import type { Spec } from '../strategies/spec.ts';
import type { Limits, StrategyPlayer } from '../strategies/types.ts';
import type { Situation } from './situations.ts';

const SEED = 'check';

interface Failure {
  readonly reason: string;
  readonly state: PlayerState;
  /** Of the strategy's random numbers. */
  readonly seed: string;
  /** It fails on the state alone too, which has no swap question, no bonus and no other player's score. */
  readonly repeats: boolean;
}

export interface Finding {
  readonly title: string;
  readonly rules: RuleSet;
  readonly positions: number;
  /** The first position that went wrong. */
  readonly failure?: Failure | undefined;
}

async function forfeitIn(view: IngeniousView, candidate: StrategyPlayer): Promise<string | undefined> {
  candidate.newGame();
  const move = await candidate.think(view, Random.fromSeed(SEED));
  return move.type === 'forfeit' ? move.reason : undefined;
}

async function firstFailure(
  views: readonly IngeniousView[],
  candidate: StrategyPlayer,
): Promise<Failure | undefined> {
  for (const view of views) {
    const reason = await forfeitIn(view, candidate);
    if (reason === undefined) continue;
    const state = stateOfView(view);
    const alone = viewOfState(state, view.rules);
    const repeats = alone.phase !== 'over' && (await forfeitIn(alone, candidate)) !== undefined;
    return { reason, state, seed: SEED, repeats };
  }
  return undefined;
}

/** Tries a strategy on each kind of situation, as a new game each time. @throws LoadError */
export async function* checkStrategy(
  spec: Spec,
  situations: readonly Situation[],
  limits: Limits,
): AsyncGenerator<Finding> {
  const candidate = strategyPlayer(spec, limits);
  try {
    await candidate.load();
    for (const { title, rules, views } of situations)
      yield { title, rules, positions: views.length, failure: await firstFailure(views, candidate) };
  } finally {
    candidate.stop();
  }
}
