import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS } from '@noggin/testing/terminal';
import { expect, it } from 'vitest';
import { home } from './testing/home.ts';
import { open } from './testing/open.ts';

/** The files of release 0.1.0, and one game after them. */
async function played() {
  const own = home();
  cpSync(new URL('../storage/fixtures/format-1/', import.meta.url), own.folder, { recursive: true });
  await own.play('starblind --seed a --secret GGRB', 'rrbb\nggrb\nn\n');
  return own;
}

const json = async ({ play }, args) => JSON.parse((await play(`${args} --json`)).stdout);

it('lists released results without a record, and a new game with its own', async () => {
  const own = await played();
  const [all, lines, statistics] = await Promise.all([
    json(own, 'history'),
    own.play('history starblind'),
    own.play('--plain', 'stats\nq\n'),
  ]);
  const latest = all.find(({ seed }) => seed === 'a');
  expect(all.map(({ date }) => date)).toEqual(all.map(({ date }) => date).sort());
  expect(all.filter((entry) => 'record' in entry)).toEqual([latest]);
  expect(latest).toMatchObject({ game: 'starblind', practice: true, record: { moves: { length: 2 } } });
  expect(lines.stdout).toContain('No replay.');
  expect(lines.stdout).toContain(`noggin review ${latest.id}`);
  expect(statistics.stdout).toMatch(/StarBlind: North\nGames: \d+\. Practice games: \d/);
});

it('moves everything to another folder, once, and refuses a cut file whole', async () => {
  const [from, to] = [await played(), home()];
  const [file, cut] = ['all.json', 'cut.json'].map((name) => join(from.folder, name));
  await from.play(`export ${file}`);
  const text = readFileSync(file, 'utf8');
  writeFileSync(cut, text.slice(0, -30));
  expect(await to.play(`import ${cut}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cut short'),
  });
  expect(readdirSync(to.folder)).toEqual([]);

  expect((await to.play(`import ${file}`)).stdout).toContain('Added 4 unfinished games.');
  expect((await to.play('import -', text)).stdout).toContain('No game was new.');
  for (const command of ['history', 'stats', 'scores'])
    expect(await json(to, command)).toEqual(await json(from, command));
});

it('writes over an export, but over no other file', async () => {
  const { play, folder } = home();
  const [file, notes] = ['all.json', 'notes.txt'].map((name) => join(folder, name));
  writeFileSync(notes, 'Mine');
  await play(`export ${file}`);
  const [again, refused] = await Promise.all([play(`export ${file}`), play(`export ${notes}`)]);
  expect([again.code, refused.code, readFileSync(notes, 'utf8')]).toEqual([0, 2, 'Mine']);
});

it('keeps an export that has games which would be lost', async () => {
  const from = await played();
  const file = join(from.folder, 'all.json');
  await from.play(`export ${file}`);
  const before = readFileSync(file, 'utf8');
  expect((await home().play(`export ${file}`)).stderr).toContain('games that would be lost');
  expect(readFileSync(file, 'utf8')).toBe(before);
});

it('makes a game practice once its save has been reviewed', async () => {
  const { play, folder, results } = home();
  await play('starblind --seed a --stars 2 --colors 2 --limit 2', 'rr\n');
  const save = readdirSync(folder).find((name) => name.startsWith('save-'));
  await play(`review ${join(folder, save)}`);
  await play('resume', 'gg\nn\n');
  expect(await results()).toMatchObject([{ practice: true }]);
});

it('keeps the whole board of six in the review at 80×24, and every word beside a wide name', async () => {
  const { folder, env } = home();
  const file = join(folder, 'game.json');
  const players = [{ name: '山'.repeat(24) }, ...[...'BCDEF'].map((name) => ({ name }))];
  const moves = [{ type: 'forfeit', reason: 'It had to go home.' }];
  writeFileSync(
    file,
    JSON.stringify({ format: 1, game: 'ingenious', options: { players }, seed: 's', moves }),
  );
  const terminal = open(['review', file, '--no-animation'], { env });
  await terminal.see('forfeited at move 1.');
  terminal.type('\t');
  await terminal.see(/It had to go\s+home\./);
  expect(terminal.lines.filter((line) => line.includes('▆▆'))).toHaveLength(19);
});

it('opens the history, a review and the statistics from the menu', async () => {
  const { play, env } = home();
  await play('starblind --secret GGRB', 'rrbb\nggrb\nn\n');
  const terminal = open('--no-animation', { env });
  await terminal.see('4 left today');
  terminal.type('h');
  await terminal.see('2 guesses');
  terminal.type('\r');
  await terminal.see('Codes left after each guess');
  terminal.type(`${KEYS.left}\t`);
  await terminal.see('Guess 1, RRBB, cut 1,296 codes');
  terminal.type(KEYS.escape);
  await terminal.see('Enter review');
  terminal.type(KEYS.escape);
  await terminal.see('4 left today');
  terminal.type('s');
  expect(await terminal.see('Time played')).toContain('[ StarBlind ]');
});

it('reviews with one key from the result, and goes back to it', async () => {
  const terminal = open('starblind --secret GGRB --no-animation');
  await terminal.see('Guess 1');
  terminal.type('ggrb\r');
  await terminal.see('R Review');
  terminal.type('r');
  await terminal.see('You found one code among 1,296 in 1 guess.');
  terminal.type(KEYS.escape);
  expect(await terminal.see('Play again')).toContain('You won in 1 guess!');
});
