// The process that runs one user's module. It answers on descriptor 4, so the module may print freely.
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { type Bot, Random } from '@noggin/core';
import type { IngeniousTypes, Placement } from '@noggin/core/ingenious';
import { finish, makeStrategy, messageOf } from '@noggin/core/internal';
import { strategyBot } from '@noggin/core/referee';
import type { StrategySource } from '@noggin/core/strategy';
import type { HostRequest } from './isolated.ts';

let source: StrategySource;
let bot: Bot<IngeniousTypes> | undefined;
let placements: readonly Placement[] = [];

async function load(path: string): Promise<object> {
  try {
    source = (await import(pathToFileURL(path).href)).default;
    if (source === undefined) return { error: 'It has no default export.' };
    return { name: makeStrategy(source).name };
  } catch (thrown) {
    // Node keeps the place of a module's syntax error to itself.
    return {
      error:
        messageOf(thrown) + (thrown instanceof SyntaxError ? '. Run the file with node to see where.' : ''),
    };
  }
}

function decide({ view, known, newGame, seed, timeLimitMs }: HostRequest): object | Promise<object> {
  placements = [...placements.slice(0, known), ...view.placements];
  if (newGame || !bot) bot = strategyBot(source, timeLimitMs);
  return finish<object, Promise<object>>(bot.think({ ...view, placements }, Random.fromSeed(seed)));
}

createInterface({ input: process.stdin }).on('line', async (line) => {
  const request = JSON.parse(line);
  const answer = await (request.type === 'hello' ? load(process.argv[2] ?? '') : decide(request));
  writeSync(4, `${JSON.stringify(answer)}\n`);
});
