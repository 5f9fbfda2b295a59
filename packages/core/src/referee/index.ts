export { finish } from '../match/thinking.ts';
export { forfeit, makeStrategy, strategyBot } from '../strategy/contestant.ts';
export { STRATEGIES } from '../strategy/ladder.ts';
export { type Entrant, playGame, type RefereeConfig, type SeatReport } from './referee.ts';
