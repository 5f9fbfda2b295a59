// One thread of a farm or a tournament. It referees one game at a time, and keeps only that table's processes alive.
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { InputError } from '@noggin/core';
import { printable } from '@noggin/core/common/errors';
import { QUICK_STRATEGIES } from '@noggin/core/games/ingenious/strategy/built-in';
import { HostingPlayer } from '../strategies/module/hosting-player.ts';
import { Journal } from '../strategies/module/journal.ts';
import { limitOutput } from '../strategies/output.ts';
import { strategyPlayer } from '../strategies/player.ts';
import { type Spec, withParams } from '../strategies/spec.ts';
import type { StrategyPlayer } from '../strategies/types.ts';
import type { Batch, JobMessage, JobOrder, Task } from './job-messages.ts';
import { Seats } from './seats.ts';

/** How long a task should take, and how long a finished game may wait to be sent. */
const BATCH_MS = 50;
/** A first game may be unusually short, so the size of a task grows in steps. */
const MOST_GROWTH = 4;

const order = workerData as JobOrder;
const { conditions, specs } = order;
const port = parentPort as MessagePort;
const post = (message: JobMessage): void => port.postMessage(message);
const limits = { ...conditions, onOutput: limitOutput((text) => post({ type: 'output', text })) };
const players = new Map<number, StrategyPlayer>();

function newPlayer(spec: Spec): StrategyPlayer {
  const isQuick = (other: Spec): boolean => other.kind === 'built-in' && QUICK_STRATEGIES.has(other.name);
  const hosts = order.allowsHosting && specs.every((other) => other === spec || isQuick(other));
  if (!hosts || spec.kind !== 'module') return strategyPlayer(spec, limits);
  const journal = Journal.create();
  return journal ? new HostingPlayer(spec, limits, journal) : strategyPlayer(spec, limits);
}

function playerOf(index: number): StrategyPlayer {
  const player = players.get(index) ?? newPlayer(specs[index] as Spec);
  players.set(index, player);
  return player;
}

/** Gives their names. One bot that plays itself under other parameters is told apart by them. */
async function loadAll(): Promise<string[]> {
  const names = await Promise.all(specs.map((_, index) => playerOf(index).load()));
  return names.map((name, index) => {
    const spec = specs[index] as Spec;
    const isShared = name !== spec.text && names.indexOf(name) !== names.lastIndexOf(name);
    return isShared ? printable(withParams(name, spec)) : name;
  });
}

function stopAllBut(members: readonly number[]): void {
  for (const [index, player] of players) {
    if (members.includes(index)) continue;
    player.stop();
    players.delete(index);
  }
}

async function playTask({ members, games }: Task, names: readonly string[]): Promise<void> {
  stopAllBut(members);
  const seats = new Seats(
    conditions,
    members.map((index) => ({
      spec: specs[index] as Spec,
      name: names[index] ?? '',
      player: playerOf(index),
    })),
  );
  for (let played = 0; played < games.length; ) {
    const batch: Batch = {
      type: 'games',
      members,
      games: [],
      effort: members.map(() => ({ moves: 0, thinkingMs: 0 })),
    };
    const due = performance.now() + BATCH_MS;
    do {
      const number = games[played++] as number;
      batch.games.push(await seats.play(number, games[played], batch.effort, order.keepsRecords));
    } while (played < games.length && performance.now() < due);
    post(batch);
  }
}

try {
  const tasks: AsyncIterable<(Task | undefined)[]> = on(port, 'message');
  const names = order.names ?? (await loadAll());
  post({ type: 'loaded', names });
  post({ type: 'idle', size: 1 });
  for await (const [task] of tasks) {
    if (!task) break;
    const start = performance.now();
    await playTask(task, names);
    const growth = Math.min(MOST_GROWTH, BATCH_MS / (performance.now() - start));
    post({ type: 'idle', size: Math.ceil(task.games.length * growth) });
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  post({ type: 'refused', text: error.message });
} finally {
  stopAllBut([]);
}
