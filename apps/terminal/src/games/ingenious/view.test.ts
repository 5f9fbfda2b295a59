import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { find, mouse } from '../../e2e/testing/mouse.ts';
import { open } from '../../e2e/testing/open.ts';

it('plays Ingenious for two people, with covered hands, to the end', async () => {
  const terminal = open('ingenious --players North,South --seed x --no-animation');
  expect(await terminal.see('North, show your hand')).toContain('▒▒▒');
  terminal.type('\rh');
  await terminal.see('Hint:');
  // Enter shows a hand or places the tile where it is offered. A click takes turns with the key, as two quick Enters count as one.
  while (!terminal.text.includes('Play again')) {
    const before = terminal.text;
    if (before.includes('show your hand')) await terminal.click('Enter show');
    else terminal.type(before.includes('Swap your hand?') ? 'n' : '\r');
    await until(() => terminal.text !== before && !terminal.emulator.modes.synchronizedOutputMode);
  }
  expect(terminal.text).toMatch(/(wins!|A tie).*decides: .* beats .*Practice game/s);
});

it('places the tile where the mouse rested, after its way to the bottom row', async () => {
  const terminal = open('ingenious --seed x --no-animation', { rows: 25 });
  await terminal.see('place your first tile');
  const start = find(terminal, '(■)');
  const aim = { x: start.x + 5, y: start.y };
  terminal.type(mouse(35, aim));
  await until(() => terminal.lines[aim.y][aim.x - 2] === '[');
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

it('places a tile that is dragged from the hand, and not one that is let go beside the board', async () => {
  const terminal = open('ingenious --seed x --no-animation', { rows: 25 });
  await terminal.see('place your first tile');
  const start = find(terminal, '(■)');
  const cell = { x: start.x + 5, y: start.y };
  const release = (at) => mouse(0, at).replace('M', 'm');
  const drag = (from, to) => terminal.type(mouse(0, from) + mouse(32, to) + release(to));
  drag(find(terminal, '2  '), find(terminal, 'Bag'));
  terminal.type(release(cell));
  expect(await terminal.see('2[')).toContain('place your first tile');
  const tile = find(terminal, '3  ');
  const symbol = terminal.lines[tile.y][tile.x + 3];
  drag({ x: tile.x + 3, y: tile.y }, cell);
  await terminal.see(/Balanced +\+\d/);
  expect(terminal.lines[cell.y][cell.x]).toBe(symbol);
});

it("shows every bot's points since the player's last move, and the moves, for six in 80×24", async () => {
  const terminal = open('ingenious --players 6 --seed x --no-animation');
  await terminal.see('place your first tile');
  terminal.type('\r');
  const text = await terminal.see('Player 1, place a tile');
  expect(text.match(/Balanced.* \+\d.*\n.*( +\d◂?){6}/g)).toHaveLength(5);
  expect(text).toContain('M moves  L replay');
  expect(text).toContain('←↑↓→ move  R rotate  Enter place  1-6 tile  H hint  U undo');
  terminal.type('m');
  expect((await terminal.see('M scores')).match(/(Player 1|Balanced( \d)?) +\+\d/g)).toHaveLength(6);
  await terminal.click('M scores');
  await until(() => terminal.text === text);
});

it('names every key that a lesson needs in 80×24, and no undo', async () => {
  const terminal = open('ingenious --lesson --no-animation');
  expect(await terminal.see('Esc pause')).toMatch(
    /←↑↓→ move {2}R rotate {2}Enter place {2}1-6 tile {2}H hint {2}F flip +\? help/,
  );
});
