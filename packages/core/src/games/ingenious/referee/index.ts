export { strategyBot } from '../strategy/runner.ts';
export type { SeatReport } from './game-loop.ts';
export { type Entrant, playGame, type RefereeConfig } from './referee.ts';
