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
