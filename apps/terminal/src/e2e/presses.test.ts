import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS } from '@noggin/testing/terminal';
import { expect, it } from 'vitest';
import { open } from './testing/open.ts';

/** The screen once all the input so far has been acted on: a pause and back again comes after it. */
async function settled(terminal) {
  terminal.type('?');
  await terminal.see('Esc back');
  terminal.type('?');
  return terminal.see(/Esc (pause|menu|resume)/);
}

function mouse(button, { x, y }) {
  return `\u001B[<${button};${x + 1};${y + 1}M`;
}

function find(terminal, text) {
  const y = terminal.lines.findIndex((line) => line.includes(text));
  return { x: terminal.lines[y].indexOf(text), y };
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

it('places the tile where the mouse rested, after its way to the bottom row', async () => {
  const terminal = open('ingenious --seed x --no-animation');
  await terminal.see('place your first tile');
  const start = find(terminal, '(■)');
  const aim = { x: start.x + 5, y: start.y };
  terminal.type(mouse(35, aim));
  await terminal.see(/\(■\)\[|·■·\[|·■\[|\(■\[/);
  await sleep(400);
  const goal = find(terminal, 'Enter place');
  const steps = Array.from({ length: goal.y - aim.y }, (_, step) => ({
    x: Math.min(goal.x, aim.x + 3 * step),
    y: aim.y + step + 1,
  }));
  terminal.type([...steps.map((step) => mouse(35, step)), mouse(0, goal)].join(''));
  await terminal.see(/Balanced +\+\d/);
  expect(terminal.lines[aim.y][aim.x]).toMatch(/[●▲■◆✚★]/);
});

it("shows every bot's points since the player's last move, for six in 80×24", async () => {
  const terminal = open('ingenious --players 6 --seed x --no-animation');
  await terminal.see('place your first tile');
  terminal.type('\r');
  expect((await terminal.see('Player 1, place a tile')).match(/Balanced.* \+\d/g)).toHaveLength(5);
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
