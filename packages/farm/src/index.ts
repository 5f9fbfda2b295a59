export { checkStrategy } from './check/check.ts';
export { runFarm } from './run/farm.ts';
export { mergeLogs } from './run/merge.ts';
export type { Shard } from './run/plan.ts';
export type { FarmResult } from './run/tally.ts';
export { titleOf, verdict } from './run/verdict.ts';
export { type Contender, contender } from './strategies/isolated.ts';
export { limitOutput } from './strategies/output.ts';
export { readSpec } from './strategies/spec.ts';
