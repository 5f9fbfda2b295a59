export { strategyBot } from '../strategy/runner.ts';
export { type Entrant, playGame, type RefereeConfig, type SeatReport } from './referee.ts';
