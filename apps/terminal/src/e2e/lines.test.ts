import { NOGGIN, noggin, run, until } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';
import { open } from './testing/open.ts';

const play = (args, input, env) => noggin(args.split(' ').filter(Boolean), { input, env });

/** Answers each prompt, knowing only what has been said so far. */
async function converse(args, answer) {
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

describe('whole games', () => {
  it('StarBlind, where a bad line costs nothing', async () => {
    const { code, stdout } = await play(
      'starblind --secret GGRB --name North',
      'rrbb\nrgb\n ggrb \nmaybe\ny\n',
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^Welcome to StarBlind!.*1 green, 1 yellow.*4 stars, not 3.*won in 2 guesses.*RRBB.*GGRB.*Answer y or n.*Guess 1: \n$/s,
    );
  });

  it('StarBlind with bold, coloured bars', async () => {
    const { stdout } = await play('starblind --secret GGRB', 'rrbb\n', { FORCE_COLOR: '1' });
    expect(stdout).toContain('\u001B[1m\u001B[32m|\u001B[0m\u001B[1m\u001B[93m|\u001B[0m');
  });

  it('Pairs against a bot', async () => {
    const said = await converse('pairs --cards 8 --players North,bot:perfect --seed x', (heard) => {
      const row = heard.split('board\n').at(-1);
      return row.startsWith('Row 1') && !row.includes('turns card')
        ? row
            .match(/\d+(?=[,.]\s(?!face)| and)/g)
            .slice(0, 2)
            .join(' ')
        : 'board';
    });
    expect(said).toMatch(/Perfect turns card.*(wins!|A tie).*(on the scoreboard|Not ranked)/s);
  });

  it('Remember Me', async () => {
    const said = await converse('remember --seed x', (heard) => {
      const tiles = heard
        .split('Remember: ')
        .at(-1)
        .match(/[A-D]\d/g);
      return (tiles.length < 5 ? tiles : tiles.map(() => tiles[0])).join(' ');
    });
    expect(said).toMatch(/Cleared.*Cleared.*0 lives left.*longest sequence had 4 tiles/s);
  });

  it("Ingenious against a user's strategy", async () => {
    const said = await converse(
      'ingenious --players North,bot:examples/most-points.mjs --seed x',
      (heard) => {
        const [, placement] =
          /best\n(.*) scores.*\n(.* scores .*\.\n)*North's turn[^\n]*$/.exec(heard.slice(-900)) ?? [];
        return heard.endsWith('(y/n) ') ? 'y' : (placement ?? 'best');
      },
    );
    expect(said).toMatch(/Most-points places.*wins!.*Practice game/s);
    expect(said).not.toContain('forfeit');
  });
});

it('answers questions, hints and undo', async () => {
  const { stdout } = await play(
    'ingenious --seed x',
    'board\nhand\nscores\nundo\nhint\npink 1 1 red 1 2\npause\n\nhelp\nquit\nhand\n',
  );
  expect(stdout).toMatch(
    /Ring 5: 0 blue.*You hold.*orange 0.*nothing to undo.*Hint: \w+ \d.*"pink" is not a colour.*Paused.*restart: .*quit\n$/s,
  );
});

it('hears Ctrl-C while bots play', async () => {
  const game = play('ingenious --players bot:expert,bot:expert,bot:expert,bot:expert', null);
  await until(() => game.output.stdout.includes(' places '));
  game.child.kill('SIGINT');
  expect(await game).toMatchObject({ code: 130, stdout: expect.not.stringContaining('Seed:') });
});

it.each(['starblind', 'pairs', 'remember', 'ingenious', '--plain'])(
  'refuses a line of 10 MB before its end, and goes on, in %s',
  async (game) => {
    const running = play(game, null);
    running.child.stdin.write('r'.repeat(1e7));
    await until(() => running.output.stdout.includes('A line can have at most 1000 characters.'));
    running.child.stdin.end('r\r\nquit\r\n');
    expect((await running).stdout).toMatch(/characters\.\n[^\n]*: quit\n$/);
  },
);

it('prints its version, and help by name', async () => {
  const [version, help] = await Promise.all([play('--version'), play('help pairs')]);
  expect([version.stdout, help.stdout]).toEqual([
    expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    expect.stringMatching(/^Usage: noggin pairs/),
  ]);
});

it('has a menu', async () => {
  expect((await play('', '9\n2\n')).stdout).toMatch(
    /1: StarBlind.*"9" is not on the menu.*Welcome to Pairs/s,
  );
});

it('never moves the cursor in a terminal', async () => {
  const terminal = open('pairs --plain');
  await terminal.see('first card');
  terminal.type('1\r\u0004');
  await until(() => terminal.exit);
  expect([terminal.exit.exitCode, terminal.raw.includes('\u001B')]).toEqual([0, false]);
});

it('ends quietly when its reader has seen enough', async () => {
  const { stderr } = await run('bash', [
    '-c',
    `yes rrgg | node ${NOGGIN} starblind --secret bbbb | head -n 1; echo "\${PIPESTATUS[1]}" >&2`,
  ]);
  expect(stderr).toBe('0\n');
});

it.each([
  ['pairs --cards 7', 'an even number from 4 to 52'],
  ['pairs --players A,bot:wise', 'forgetful, sharp or perfect'],
  ['ingenious --players A,bot:wise', 'random, greedy, balanced, expert'],
  ['ingenious --players A,bot:package.json', 'could not be loaded'],
  ['remember --grid 9', 'from 3 to 5'],
  ['starblind --secret rgbx', 'R, G, B, Y, M or C'],
  ['starblind --cards 4', "unknown option '--cards'"],
  ['chess', 'starblind, pairs'],
  ['chess black --fast', 'no command "chess"'],
  ['help chess', 'no command "chess"'],
  ['scores chess', 'remember or ingenious'],
  ['resume', 'no saved game'],
  ['farm greedy', '2 to 6 strategies'],
  ['farm greedy greedy --shard 3/2', 'I from 1 to N'],
  ['report nowhere.jsonl', "can't be read"],
])('refuses "noggin %s" in one line', async (args, allowed) => {
  const { code, stdout, stderr } = await play(args);
  expect([code, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(allowed), '']]);
});

it.each(['', 'starblind', 'pairs', 'remember', 'ingenious', 'resume', 'scores', 'check', 'farm', 'report'])(
  'has an example in "noggin %s --help"',
  async (command) => {
    expect(await play(`${command} --help`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`\n  noggin ${command}`.trimEnd()),
    });
  },
);
