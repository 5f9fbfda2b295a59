import { starblind } from '@noggin/core/starblind';
import { KEYS } from '@noggin/testing/terminal';
import { expect, it } from 'vitest';
import { open } from '../../e2e/testing/open.ts';

it('plays StarBlind from the menu, through its set-up, to the scoreboard', async () => {
  const terminal = open('');
  await terminal.see('Remember Me');
  terminal.type(
    `\r${KEYS.down}${KEYS.left}${KEYS.left}${KEYS.down}${KEYS.left.repeat(4)}${KEYS.down.repeat(2)}North${KEYS.down}x\r`,
  );
  await terminal.see('choose 2 stars');
  terminal.type(`${starblind.rules.setup({ stars: 2, colors: 2 }, 'x').secret}\r`);
  // A screen comes in from the top, so each wait is for the lowest line that matters.
  expect(await terminal.see('Personal best!')).toMatch(/You won in 1 guess.*2 green.*North/s);
  await terminal.click('Scores');
  expect(await terminal.see('1st  North')).toMatch(/StarBlind: 2 stars, 2 colours.*1 ranked game/s);
  terminal.type(KEYS.escape);
  await terminal.click('Play again');
  await terminal.see('Guess 1: choose 2 stars');
});

it('scrolls back through a long history, and returns to its end at the next guess', async () => {
  const terminal = open('starblind --secret rrrr --no-animation');
  await terminal.see('Guess 1');
  terminal.type([...'gbymc'].flatMap((first) => [...'gbym'].map((last) => `g${first}${last}c\r`)).join(''));
  expect(await terminal.see('Guess 21')).not.toMatch(/ 1 +★G/);
  terminal.type('\u001B[5~');
  expect(await terminal.see(/ 1 +★G/)).toContain('PgUp and PgDn show the other 8 guesses.');
  terminal.type('bbbb\r');
  expect(await terminal.see('Guess 22')).toMatch(/21 +★B/);
});

it('names each colour with its key as the capital', async () => {
  const terminal = open('starblind --colors 8 --no-animation');
  expect(await terminal.see('Esc pause')).toMatch(/Red +Green +Blue +Yellow +Magenta +Cyan +White +blacK/);
});

it('crosses off a colour, asks before a repeat, and throws confetti at the win', async () => {
  const terminal = open('starblind --secret bbbb');
  await terminal.see('Guess 1');
  terminal.type('rrgg\rxrrrgg\r\r');
  const asking = await terminal.see(/Cyan.*That was guess 1 too\./s);
  expect(asking).toMatch(/×R +×R +★G +★G.*◂.*×Red +Green/s);
  terminal.type(`${'\u007F'.repeat(4)}bbbb\r`);
  await terminal.see(/[▌▐▀].*You cracked the code!/s);
  await terminal.see('★ You won in 2 guesses! ★');
});

it('asks a person about a repeat in line mode', async () => {
  const terminal = open('starblind --plain --secret bbbb');
  await terminal.see('Guess 1:');
  terminal.type('rrgg\rrrgg\r');
  expect(await terminal.see(/That was guess 1 too.*Guess 2:/s)).not.toContain('Guess 3');
  terminal.type('rrgg\r');
  await terminal.see('Guess 3:');
});
