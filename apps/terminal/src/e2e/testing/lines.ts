import { noggin, until } from '@noggin/testing/command';
import { expect } from 'vitest';

/** `noggin` in line mode. An input of `null` leaves its stdin open. */
export const play = (args, input, env) => noggin(args.split(' ').filter(Boolean), { input, env });

/** Answers each prompt, knowing only what has been said so far. */
export async function converse(args, answer) {
  const game = play(args, null);
  for (let heard = 0; !game.output.stdout.includes('Play again?'); ) {
    await until(() => game.output.stdout.length > heard && /[:)] $/.test(game.output.stdout));
    heard = game.output.stdout.length;
    game.child.stdin.write(
      `${game.output.stdout.includes('Play again?') ? 'n' : answer(game.output.stdout)}\n`,
    );
  }
  game.child.stdin.end();
  const { code, stdout, stderr } = await game;
  expect([code, stderr, stdout.includes('\u001B')]).toEqual([0, '', false]);
  return stdout;
}
