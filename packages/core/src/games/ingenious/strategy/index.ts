export type { Worth } from '../engine/placements.ts';
export {
  COLORS,
  type Color,
  type Placement,
  type RuleSet,
  type Score,
  type Tile,
} from '../pieces.ts';
export { balanced, greedy, random } from './built-in.ts';
export { type Clause, CONTRACTS, ContractError } from './contracts.ts';
export { expert } from './expert.ts';
export type { Context, Simulation, Strategy, StrategySource, Table, View } from './types.ts';
