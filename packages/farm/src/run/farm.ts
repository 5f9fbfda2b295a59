import { type ResourceLimits, Worker } from 'node:worker_threads';
import { InputError } from '@noggin/core';
import { JOB_SCRIPT } from '../scripts.ts';
import { type Fingerprint, fingerprint } from '../strategies/digest.ts';
import { DEFAULT_MEMORY_MB } from '../strategies/memory.ts';
import { limitOutput } from '../strategies/output.ts';
import { readSpec } from '../strategies/spec.ts';
import type { Batch, JobMessage, JobOrder } from './job.ts';
import { LogWriter, readLog } from './log.ts';
import { inShard, type Run, type Shard, shardSize } from './plan.ts';
import { requireSameRun } from './same-run.ts';
import { type FarmResult, Tally } from './tally.ts';

export interface Resumption {
  /** The strategies' files that are watched for changes. */
  readonly files: readonly string[];
  /** Some of the games come from a log that watched only each strategy's main file. */
  readonly mainFilesOnly: boolean;
}

export interface FarmOrder extends Omit<Run, 'digests' | 'sources'> {
  readonly jobs: number;
  readonly shard?: Shard | undefined;
  readonly log?: string | undefined;
  /** Called at the start, with the games that the log already held, and as more are finished. */
  onProgress?(done: number, total: number): void;
  /** Called where a log's games are kept and a user's strategy played in them. */
  onResume?(resumption: Resumption): void;
  /** Gets the start of the strategies' debug output. */
  onOutput?(text: string): void;
}

export interface FarmOutcome {
  readonly result: FarmResult;
  /** By strategy, over the games that were played this time. */
  readonly msPerMove: readonly (number | undefined)[];
}

function allBuiltIn(strategies: readonly string[]): boolean {
  return strategies.every((text) => readSpec(text).kind === 'built-in');
}

/** Left alone, V8 lets a job's garbage pile up for a minute. Only the messages to users' programs need much room. */
function jobLimits({ strategies }: Run): ResourceLimits {
  return { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: allBuiltIn(strategies) ? 16 : 96 };
}

async function runJobs(
  count: number,
  order: JobOrder,
  receive: (message: JobMessage) => void,
): Promise<void> {
  const workers = Array.from(
    { length: count },
    () => new Worker(JOB_SCRIPT, { workerData: order, resourceLimits: jobLimits(order.run) }),
  );
  const ended = (worker: Worker): Promise<unknown> =>
    new Promise((resolve, reject) => {
      worker.on('error', reject).on('exit', resolve);
      worker.on('message', (message: JobMessage) => {
        try {
          receive(message);
        } catch (error) {
          reject(error);
        }
      });
    });
  try {
    await Promise.all(workers.map(ended));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function runOf(order: FarmOrder, prints: readonly Fingerprint[]): Run {
  const { strategies, rules, seed, games, moveMs, memoryMb = DEFAULT_MEMORY_MB } = order;
  const builtIn = allBuiltIn(strategies);
  return {
    strategies,
    digests: prints.map(({ digest }) => digest),
    sources: builtIn ? undefined : prints.map(({ sources }) => sources),
    rules,
    seed,
    games: Math.ceil(games / strategies.length) * strategies.length,
    moveMs,
    memoryMb: builtIn ? undefined : memoryMb,
  };
}

/** Plays a run, or what its log lacks of it. The number of games is rounded up to whole deals. @throws InputError */
export async function runFarm(order: FarmOrder): Promise<FarmOutcome> {
  const { strategies, shard = { index: 1, count: 1 } } = order;
  const players = strategies.length;
  if (players < 2 || players > 6) throw new InputError(`The farm seats 2 to 6 strategies, not ${players}.`);
  const specs = strategies.map(readSpec);
  // Only a log has a use for them.
  const prints = order.log === undefined ? [] : await Promise.all(specs.map(fingerprint));
  const run = runOf(order, prints);
  const total = shardSize(run, shard);
  const tally = new Tally(run);
  const effort = strategies.map(() => ({ moves: 0, thinkingMs: 0 }));
  const onOutput = limitOutput((text) => order.onOutput?.(text));
  const log = order.log === undefined ? undefined : new LogWriter(order.log);
  let names = strategies;

  const count = (batch: Batch): void => {
    if (batch.lines) log?.append(batch.lines);
    for (const game of batch.games) tally.add(game);
    effort.forEach((sum, strategy) => {
      sum.moves += batch.effort[strategy]?.moves ?? 0;
      sum.thinkingMs += batch.effort[strategy]?.thinkingMs ?? 0;
    });
    order.onProgress?.(tally.games, total);
  };

  try {
    if (order.log !== undefined && !log?.empty) {
      let mainFilesOnly = false;
      await readLog(order.log, (note, where) => {
        requireSameRun(run, note.run, where);
        mainFilesOnly ||= !note.run.sources;
        if (inShard(note.number, players, shard)) tally.add(note);
      });
      const files = [...new Set(prints.flatMap((print) => print.files))];
      if (tally.games && run.sources) order.onResume?.({ files, mainFilesOnly });
    }
    order.onProgress?.(tally.games, total);
    const jobs = Math.max(1, Math.min(order.jobs, Math.ceil((total - tally.games) / players)));
    const taken = new Int32Array(new SharedArrayBuffer(4));
    await runJobs(
      jobs,
      { run, shard, logging: log !== undefined, done: tally.counted.bits, taken },
      (message) => {
        if (message.type === 'games') count(message);
        else if (message.type === 'loaded') names = message.names;
        else if (message.type === 'output') onOutput(message.text);
        else throw new InputError(message.text);
      },
    );
  } finally {
    log?.close();
  }
  return {
    result: tally.result(names),
    msPerMove: effort.map(({ moves, thinkingMs }) => (moves ? thinkingMs / moves : undefined)),
  };
}
