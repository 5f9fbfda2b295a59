import { Random } from '../../../common/random.ts';
import { placementFault } from '../engine/faults.ts';
import { unseenTiles } from '../engine/packed-view.ts';
import { bestPlacement, type Worth } from '../engine/placements.ts';
import type { Phase, Position } from '../engine/position.ts';
import type { Placement } from '../pieces.ts';
import { ContractError } from './contracts.ts';
import { drawFrom, requirePhase, requirePlacement, requireWorth, TableReader } from './table.ts';
import type { Simulation, View } from './types.ts';

const IMAGINED_DEALS = Random.fromSeed('simulation');

/** A copy with the tiles that the player in turn has not seen dealt afresh. The real bag and generator leave no trace. */
export function redeal(real: Position, unseen: readonly number[], random: Random): Position {
  const position = real.clone();
  position.bag = unseen.slice();
  position.random = random;
  for (const seat of position.seats)
    if (seat !== position.player) position.draw(seat, seat.hand.splice(0).length);
  return position;
}

export class ImaginedGame extends TableReader implements Simulation {
  readonly #position: Position;

  constructor(position: Position) {
    super(() => position);
    this.#position = position;
  }

  /** For the engine's own search, which needs no checks. An imagined position gives nothing away. */
  static positionOf(game: Simulation): Position {
    return (game as ImaginedGame).#position;
  }

  get phase(): Phase {
    return this.#position.phase;
  }

  place(placement: Placement): void {
    requirePhase(this.#position, 'place', 'place');
    this.#position.place(requirePlacement(this.#position, placement, 'simulation.legal', placementFault));
  }

  swap(accept: boolean): void {
    requirePhase(this.#position, 'swap', 'swap');
    if (typeof accept !== 'boolean') throw new ContractError('swap.boolean', accept);
    this.#position.decideSwap(accept);
  }

  playOut(worth: Worth, placements = Infinity): void {
    requireWorth(worth);
    const position = this.#position;
    const last = position.placed.length + placements;
    // Ties have a stream of their own, so that copies which meet different ties still draw alike.
    const ties = position.random.fork(0);
    const random = (): number => ties.next();
    while (position.phase !== 'over' && position.placed.length < last) {
      if (position.phase === 'swap') position.decideSwap(true);
      else position.place(bestPlacement(position, worth, random));
    }
  }

  places(): number[] {
    return this.#position.places();
  }

  copy(): Simulation {
    return new ImaginedGame(this.#position.clone());
  }
}

export class LiveView extends TableReader implements View {
  readonly simulate: View['simulate'];

  constructor(reach: (call: string) => Position) {
    super(reach);
    let unseen: number[] | undefined;
    this.simulate = (random) => {
      const position = reach('simulate');
      unseen ??= unseenTiles(position.placed, position.player.hand);
      return new ImaginedGame(
        redeal(position, unseen, IMAGINED_DEALS.fork(Math.floor(drawFrom(random) * 2 ** 32))),
      );
    };
  }
}
