// The rules of Ingenious once more, slowly and from a table of neighbours, sharing no code with the engine.
import neighbours from '../fixtures/neighbours.json' with { type: 'json' };

const STARTS = {
  '5,0': 'blue',
  '5,5': 'orange',
  '5,10': 'yellow',
  '5,15': 'purple',
  '5,20': 'red',
  '5,25': 'green',
};

/** It can't know which tiles are drawn, so it follows how many each seat holds and is shown the hand in turn. */
export class NaiveReferee {
  board = new Map(Object.entries(STARTS));
  turn = 0;
  phase = 'place';
  bonus = 0;

  constructor(rules, players) {
    this.classic = rules === 'classic';
    this.bag = 120 - 6 * players;
    this.free = new Set(
      Object.keys(neighbours).filter((cell) => Number.parseInt(cell, 10) <= players + 3 && !STARTS[cell]),
    );
    this.seats = Array.from({ length: players }, () => ({
      score: { orange: 0, red: 0, green: 0, yellow: 0, purple: 0, blue: 0 },
      tiles: 6,
      opened: false,
    }));
  }

  fits(a, b, opened = this.seats[this.turn].opened) {
    if (!this.free.has(a) || !this.free.has(b) || !neighbours[a].includes(b)) return false;
    if (opened && this.classic) return true;
    const around = [...neighbours[a], ...neighbours[b]];
    if (opened) return around.some((cell) => this.board.has(cell));
    return around.some((cell) => STARTS[cell] && !neighbours[cell].some((next) => this.board.has(next)));
  }

  points(cell, color, other) {
    let points = 0;
    neighbours[cell].forEach((first, direction) => {
      for (
        let next = first;
        first !== other && this.board.get(next) === color;
        next = neighbours[next][direction]
      )
        points++;
    });
    return points;
  }

  draw(count) {
    const drawn = Math.min(count, this.bag);
    this.bag -= drawn;
    this.seats[this.turn].tiles += drawn;
  }

  /** `hand` is what the player holds just after placing and, under contact rules, drawing. */
  place({ c0, d0, a0, c1, d1, a1 }, hand) {
    const [a, b] = [`${d0},${a0}`, `${d1},${a1}`];
    const seat = this.seats[this.turn];
    if (!this.fits(a, b)) throw new Error(`${a} and ${b} don't fit.`);
    const before = { ...seat.score };
    seat.score[c0] += this.points(a, c0, b);
    seat.score[c1] += this.points(b, c1, a);
    for (const color of Object.keys(before)) {
      if (before[color] < 18 && seat.score[color] >= 18) this.bonus++;
      if (this.classic) seat.score[color] = Math.min(18, seat.score[color]);
    }
    this.board.set(a, c0).set(b, c1);
    this.free.delete(a);
    this.free.delete(b);
    seat.tiles--;
    seat.opened = true;
    if (!this.classic) this.draw(1);
    const lowest = Math.min(...Object.values(seat.score));
    const room = [...this.free].some((cell) => neighbours[cell].some((next) => this.fits(cell, next, true)));
    const useless = hand.every((tile) => seat.score[tile.c0] > lowest && seat.score[tile.c1] > lowest);
    if (!room || (this.classic && lowest === 18)) this.phase = 'over';
    else if (this.bonus && seat.tiles) this.bonus--;
    else if (useless && this.bag >= 6 && seat.tiles >= (this.classic ? 1 : 6)) this.phase = 'swap';
    else this.endTurn();
  }

  /** A swap and a draw leave the same counts behind. */
  endTurn() {
    if (this.classic) this.draw(6 - this.seats[this.turn].tiles);
    this.bonus = 0;
    this.phase = this.seats.some(({ tiles }) => tiles) ? 'place' : 'over';
    do this.turn = (this.turn + 1) % this.seats.length;
    while (this.phase === 'place' && !this.seats[this.turn].tiles);
  }

  places() {
    const key = ({ score }) =>
      Object.values(score)
        .sort((a, b) => a - b)
        .map((points) => `${points}`.padStart(4, '0'))
        .join();
    return this.seats.map((seat) => 1 + this.seats.filter((other) => key(other) > key(seat)).length);
  }
}
