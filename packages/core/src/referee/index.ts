export { strategyBot } from '../strategy/contestant.ts';
export { type Entrant, playGame, type RefereeConfig, type SeatReport } from './referee.ts';
