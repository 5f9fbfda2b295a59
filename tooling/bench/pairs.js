import { Match } from '@noggin/core';
import { pairs } from '@noggin/core/pairs';
import { print } from './measure.js';

const GAMES = 4000;

/** Seats alternate, and a tie counts half. */
export function pairsMaster() {
  let points = 0;
  for (let game = 0; game < GAMES; game++) {
    const players = game % 2 ? 'bot:perfect,bot:master' : 'bot:master,bot:perfect';
    const match = Match.start(pairs, { cards: 20, players }, `bench ${game}`);
    while (!match.outcome) if (!match.think()) match.skipWait();
    const [own = 0, other = 0] = [game % 2, 1 - (game % 2)].map(
      (seat) => match.outcome?.standings[seat]?.place,
    );
    points += (1 + Math.sign(other - own)) / 2;
  }
  print(
    `Pairs: master against perfect, ${GAMES} games of 20 cards`,
    `${((100 * points) / GAMES).toFixed(1)}%`,
  );
}
