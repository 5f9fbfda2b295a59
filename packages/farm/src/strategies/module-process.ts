// The process that runs one user's module. It answers on descriptor 4, so the module may print freely.
import { spawnSync } from 'node:child_process';
import { writeSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type Bot, Random } from '@noggin/core';
import { messageOf } from '@noggin/core/common/errors';
import { INPUT_LIMIT } from '@noggin/core/common/raw-input';
import { finish } from '@noggin/core/definition/thought';
import { makeStrategy } from '@noggin/core/games/ingenious/strategy/runner';
import type { IngeniousTypes, Placement } from '@noggin/core/ingenious';
import { strategyBot } from '@noggin/core/referee';
import { ContractError, type StrategySource } from '@noggin/core/strategy';
import split from 'split2';
import { errorPlace } from './error-place.ts';
import type { ModuleRequest } from './isolated.ts';

/** The first step of a stack that is neither Node's nor this script's. */
const USERS_FRAME = /^ +at (?!.*(?:node:|module-process))(?:.*\/)([^/]+:\d+):\d+\)?$/m;

let source: StrategySource;
let bot: Bot<IngeniousTypes> | undefined;
let placements: readonly Placement[] = [];

/** A compiler that writes CommonJS puts the default export inside the module's own. */
function unwrap(exported: StrategySource & { default?: StrategySource }): StrategySource {
  return 'place' in Object(exported) ? exported : (exported?.default ?? exported);
}

/** Where loading failed, such as ` (bot.mjs:3)`. */
function placeOf(thrown: unknown, path: string): string {
  if (thrown instanceof ContractError || !(thrown instanceof Error)) return '';
  let place = errorPlace(thrown.stack ?? '');
  // Node tells the place of a syntax error in an ES module only as it dies of one.
  if (!place && thrown instanceof SyntaxError && /^\s+at .*\bnode:/.test(thrown.stack?.split('\n')[1] ?? ''))
    place = errorPlace(spawnSync(process.execPath, [path], { encoding: 'utf8', timeout: 5000 }).stderr ?? '');
  place ??= USERS_FRAME.exec(thrown.stack ?? '')?.[1];
  return place ? ` (${place})` : '';
}

async function load(path: string): Promise<object> {
  try {
    source = unwrap((await import(pathToFileURL(path).href)).default);
    if (source === undefined) return { error: 'It has no default export.' };
    return { name: makeStrategy(source).name };
  } catch (thrown) {
    return { error: `${messageOf(thrown).split('\n')[0]?.slice(0, 300)}${placeOf(thrown, path)}` };
  }
}

function decide({ view, known, newGame, seed, timeLimitMs }: ModuleRequest): object | Promise<object> {
  placements = [...placements.slice(0, known), ...view.placements];
  if (newGame || !bot) bot = strategyBot(source, timeLimitMs);
  return finish<object, Promise<object>>(bot.think({ ...view, placements }, Random.fromSeed(seed)));
}

process.stdin.pipe(split({ maxLength: INPUT_LIMIT })).on('data', async (line: string) => {
  const request = JSON.parse(line);
  const answer = await (request.type === 'hello' ? load(process.argv[2] ?? '') : decide(request));
  writeSync(4, `${JSON.stringify(answer)}\n`);
});
