export type { Worth } from '../ingenious/engine/placements.ts';
export {
  COLORS,
  type Color,
  type Placement,
  type RuleSet,
  type Score,
  type Tile,
} from '../ingenious/pieces.ts';
export { balanced, greedy, random } from './built-in.ts';
export { type Clause, CONTRACTS, ContractError } from './contracts.ts';
export { expert } from './expert.ts';
export type { Context, Simulation, Strategy, StrategySource, Table, View } from './types.ts';
