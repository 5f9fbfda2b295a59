// The process that runs one user's module. It answers on descriptor 4, so the module may print freely.
import { writeSync } from 'node:fs';
import { Random } from '@noggin/core/common/random';
import { INPUT_LIMIT } from '@noggin/core/common/raw-input';
import { finish } from '@noggin/core/definition/thought';
import { unpackView } from '@noggin/core/games/ingenious/engine/packed-view';
import { StrategyRunner } from '@noggin/core/games/ingenious/strategy/runner';
import type { Params, StrategySource } from '@noggin/core/games/ingenious/strategy/types';
import split from 'split2';
import { hostGame } from './host.ts';
import { loadModule } from './load.ts';
import type { GameRequest, Hello, MoveRequest } from './messages.ts';

/** More than is ever kept or shown of a print. */
const LONGEST_PRINT = 50_000;

let source: StrategySource;
let params: Params | undefined;
let runner: StrategyRunner | undefined;
/** In a game that is played here, the move for which the module was last asked. */
let move: number | undefined;

function send(message: object): void {
  writeSync(4, `${JSON.stringify(message)}\n`);
}

/** Prints go the way of the answers, so that each arrives before the answer of its own move. */
function sendPrint(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
  send([(typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString()).slice(0, LONGEST_PRINT), move]);
  const written = rest.at(-1);
  if (typeof written === 'function') process.nextTick(written);
  return true;
}

async function greet(hello: Hello): Promise<object> {
  const { source: loaded, ...greeting } = await loadModule(process.argv[2] ?? '');
  source = loaded as StrategySource;
  params = hello.params;
  return greeting;
}

function answer(request: Hello | MoveRequest | GameRequest): object | Promise<object> {
  if (request.type === 'hello') return greet(request);
  if (!runner || request.type === 'game' || request.newGame)
    runner = new StrategyRunner(source, request.moveMs, params);
  if (request.type === 'game')
    return hostGame(request, runner, (number) => {
      move = number;
    });
  return finish<object, Promise<object>>(
    runner.decide(unpackView(request.view), Random.fromSeed(request.seed)),
  );
}

process.stdout.write = sendPrint;
process.stderr.write = sendPrint;
process.stdin
  .pipe(split({ maxLength: INPUT_LIMIT }))
  .on('data', async (line: string) => send(await answer(JSON.parse(line))));
