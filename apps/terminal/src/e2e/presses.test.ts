import { KEYS } from '@noggin/testing/terminal';
import { expect, it } from 'vitest';
import { find, mouse } from './testing/mouse.ts';
import { open } from './testing/open.ts';

/** The screen once all the input so far has been acted on: a pause and back again comes after it. */
async function settled(terminal) {
  terminal.type('?');
  await terminal.see('Esc back');
  terminal.type('?');
  return terminal.see(/Esc (pause|menu|resume)/);
}

it.each([
  ['Enter twice', () => '\r\r'],
  ['a held Enter', () => '\r'.repeat(30)],
  ['a double click', (terminal) => mouse(0, find(terminal, 'Enter ')).repeat(2)],
])('takes %s for one press at a hand-over', async (_, press) => {
  const terminal = open('ingenious --players North,South --no-animation');
  await terminal.see('North, show your hand');
  terminal.type(press(terminal));
  expect(await settled(terminal)).toContain('North, place');
  terminal.type(press(terminal));
  expect(await settled(terminal)).toMatch(/▒▒▒.*South, show your hand/s);
  terminal.type('h');
  expect(await terminal.see('South, show your hand before')).toMatch(/▒▒▒.*U undo/s);
});

it('stays on the result, and in the set-up, after Enter twice', async () => {
  const [game, menu] = [open('starblind --secret rrrr --no-animation'), open('--no-animation')];
  await Promise.all([game.see('Guess 1'), menu.see('Quit')]);
  game.type('rrrr\r\r\r');
  menu.type('\r\r');
  expect([await settled(game), await settled(menu)]).toEqual([
    expect.stringContaining('You won'),
    expect.stringContaining('Set-up'),
  ]);
});

it('takes Cyrillic letters by their keys, and Shift+Tab as a step back', async () => {
  const [game, menu] = [open('starblind --secret rgby --no-animation'), open('--no-animation')];
  await Promise.all([game.see('Guess 1'), menu.see('Quit')]);
  game.type('кпин\r');
  menu.type(`${KEYS.down.repeat(2)}\u001B[Z`);
  expect([await game.see('You won'), await menu.see('▸ Pairs')]).toEqual([
    expect.stringContaining('1 guess'),
    expect.stringContaining('Quit'),
  ]);
});
