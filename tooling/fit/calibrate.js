// Checks a review's chances against who then won: `npm run calibrate -- STRATEGY GAMES PLAYERS`.
import { Random } from '@noggin/core/common/random';
import { finish } from '@noggin/core/definition/thought';
import { applyMove } from '@noggin/core/games/ingenious/engine/moves';
import { Position } from '@noggin/core/games/ingenious/engine/position';
import { judge } from '@noggin/core/games/ingenious/review/judge';
import { STRATEGIES } from '@noggin/core/games/ingenious/strategy/ladder';
import { results } from '@noggin/core/games/ingenious/strategy/master/evaluation';
import { StrategyRunner } from '@noggin/core/games/ingenious/strategy/runner';

/** The share of moves that are judged. Those of one game say much the same, and judging is most of the time. */
const JUDGED = 0.2;
const BAND = 0.05;

const [bot = 'balanced', games = '1000', seats = '2'] = process.argv.slice(2);
const strategy = STRATEGIES.get(bot);
if (!strategy) throw new Error(`Choose one of ${[...STRATEGIES.keys()].join(', ')}.`);
const runner = new StrategyRunner(strategy, Infinity);
const players = Array.from({ length: Number(seats) }, () => ({ name: bot, bot }));

/** @type {{ chance: number, won: number }[]} */
const samples = [];
for (let game = 0; game < Number(games); game++) {
  const position = Position.deal('classic', players.length, Random.fromSeed(`check ${game}`));
  const random = Random.fromSeed(`check moves ${game}`);
  /** @type {(readonly number[])[]} */
  const forecasts = [];
  while (position.phase !== 'over') {
    if (random.next() < JUDGED) forecasts.push((await finish(judge(position, players))).chances);
    applyMove(position, await finish(runner.decide(position, random)));
  }
  const won = results(position);
  samples.push(
    ...forecasts.flatMap((chances) => chances.map((chance, seat) => ({ chance, won: won[seat] }))),
  );
}

for (const given of [0.2, 0.5, 0.8]) {
  const near = samples.filter(({ chance }) => Math.abs(chance - given) <= BAND);
  const rate = near.reduce((sum, { won }) => sum + won, 0) / near.length;
  console.log(`Given about ${100 * given}%: won ${(100 * rate).toFixed(1)}% of ${near.length} times`);
}
