import { finish } from '@noggin/core/definition/thought';
import { STRATEGIES } from '@noggin/core/games/ingenious/strategy/ladder';
import { StrategyRunner } from '@noggin/core/games/ingenious/strategy/runner';
import { positionOf } from '@noggin/core/games/ingenious/view';
import type { IngeniousMove } from '@noggin/core/ingenious';
import type { Strategy } from '@noggin/core/strategy';
import { ModulePlayer } from './module/module-player.ts';
import { ProgramPlayer } from './program-player.ts';
import type { Spec } from './spec.ts';
import type { Limits, StrategyPlayer } from './types.ts';

/** With no buffer, a print arrives at once. With no bytecode, a folder stays as it was handed in. */
const PYTHON = ['python3', '-u', '-B'];

function builtInPlayer(name: string, label: string | undefined, { moveMs }: Limits): StrategyPlayer {
  const runner = new StrategyRunner(STRATEGIES.get(name) as Strategy, moveMs);
  return {
    printed: {},
    load: async () => label ?? name,
    think: async (view, random) =>
      finish<IngeniousMove, Promise<IngeniousMove>>(runner.decide(positionOf(view), random)),
    decide: (position, chance) => runner.decide(position, chance),
    newGame() {},
    stop() {},
  };
}

/** Any strategy, ready to be loaded. Built-in ones run on this thread. */
export function strategyPlayer(spec: Spec, limits: Limits): StrategyPlayer {
  if (spec.kind === 'built-in') return builtInPlayer(spec.name, spec.label, limits);
  if (spec.kind === 'module') return new ModulePlayer(spec, limits);
  if (spec.kind === 'exec') return new ProgramPlayer(spec, limits, { command: spec.command, answersOn: 1 });
  const args = spec.kind === 'python' ? [...PYTHON, spec.path] : [spec.path];
  return new ProgramPlayer(spec, limits, { command: 'exec "$@"', args, answersOn: 1 });
}
