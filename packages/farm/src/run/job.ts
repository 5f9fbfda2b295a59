// One thread of the farm: it referees one game at a time, and takes the next deal that no other job has.
import { parentPort, workerData } from 'node:worker_threads';
import { InputError, readOptions } from '@noggin/core';
import { strategyAt } from '@noggin/core/games/ingenious/farm-seats';
import { STRATEGIES } from '@noggin/core/games/ingenious/strategy/ladder';
import { type IngeniousTypes, ingenious } from '@noggin/core/ingenious';
import { fitName } from '@noggin/core/match/players';
import { type Entrant, playGame, type SeatReport } from '@noggin/core/referee';
import { strategyPlayer } from '../strategies/isolated.ts';
import { limitOutput } from '../strategies/output.ts';
import { logLine } from './log-line.ts';
import { type Finish, GameSet, type GameSummary, type Run, type Shard } from './plan.ts';

const BATCH_MS = 50;

export interface JobOrder {
  readonly run: Run;
  readonly shard: Shard;
  readonly logging: boolean;
  /** The games that an earlier attempt finished. */
  readonly done: Uint8Array;
  /** Shared between the jobs: how many of the shard's deals are taken. */
  readonly taken: Int32Array;
}

export interface Batch {
  readonly type: 'games';
  readonly games: GameSummary[];
  lines: string;
  /** By strategy. */
  readonly effort: { moves: number; thinkingMs: number }[];
}

export type JobMessage =
  | Batch
  | { readonly type: 'loaded'; readonly names: readonly string[] }
  | { readonly type: 'output' | 'refused'; readonly text: string };

const { run, shard, logging, done, taken } = workerData as JobOrder;
const players = run.strategies.length;
const post = (message: JobMessage): void => parentPort?.postMessage(message);
const onOutput = limitOutput((text) => post({ type: 'output', text }));
const strategyPlayers = run.strategies.map((text) =>
  strategyPlayer(text, { timeLimitMs: run.moveMs, memoryMb: run.memoryMb, onOutput }),
);

function emptyBatch(): Batch {
  return {
    type: 'games',
    games: [],
    lines: '',
    effort: strategyPlayers.map(() => ({ moves: 0, thinkingMs: 0 })),
  };
}

/** Who sits where in the games of one rotation. */
function seating(
  rotation: number,
  names: readonly string[],
): { order: number[]; entrants: Entrant[]; options: IngeniousTypes['options'] } {
  const order = run.strategies.map((_, seat) => strategyAt(rotation + 1, seat, players));
  const seated = order.map((index) => ({
    name: fitName(names[index] ?? ''),
    bot: run.strategies[index],
  }));
  return {
    order,
    // A built-in strategy reads the referee's position directly, which saves making a view for each move.
    entrants: order.map(
      (index) => STRATEGIES.get(run.strategies[index] ?? '') ?? (strategyPlayers[index] as Entrant),
    ),
    options: readOptions(ingenious, { rules: run.rules, players: seated }),
  };
}

async function playDeals(names: readonly string[]): Promise<void> {
  const rotations = strategyPlayers.map((_, rotation) => seating(rotation, names));
  const finished = new GameSet(done);
  const now = (): number => performance.now();
  let batch = emptyBatch();
  let sentAt = now();
  for (;;) {
    const deal = Atomics.add(taken, 0, 1) * shard.count + shard.index - 1;
    if (deal * players >= run.games) return post(batch);
    for (const [rotation, { order, entrants, options }] of rotations.entries()) {
      const number = deal * players + rotation + 1;
      if (finished.has(number)) continue;
      for (const each of strategyPlayers) each.newGame();
      const { record, seats } = await playGame({
        options,
        seed: `${run.seed}/${deal + 1}`,
        entrants,
        timeLimitMs: run.moveMs,
        now,
      });
      const finishes = batch.effort.map((effort, strategy): Finish => {
        const { place, lowest, forfeit, moves, thinkingMs } = seats[order.indexOf(strategy)] as SeatReport;
        effort.moves += moves;
        effort.thinkingMs += thinkingMs;
        return { place, lowest, forfeit };
      });
      batch.games.push({ number, finishes });
      if (logging) batch.lines += logLine(record, { number, finishes, names, run });
      if (now() - sentAt < BATCH_MS) continue;
      post(batch);
      batch = emptyBatch();
      sentAt = now();
    }
  }
}

try {
  const names = await Promise.all(strategyPlayers.map((each) => each.load()));
  post({ type: 'loaded', names });
  await playDeals(names);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  post({ type: 'refused', text: error.message });
} finally {
  for (const each of strategyPlayers) each.stop();
}
