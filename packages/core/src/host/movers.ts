import type { HostedRules } from '../definition/rules.ts';
import type { GameTypes } from '../definition/types.ts';

/** The seats that may make a move. A move of time has none. */
export function moversOf<T extends GameTypes>(
  rules: HostedRules<T>,
  state: T['state'],
  move: T['move'],
): readonly number[] {
  const turn = rules.turn(state);
  return rules.movers?.(state, move) ?? (turn === undefined ? [] : [turn]);
}
