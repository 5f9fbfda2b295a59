import { pairs } from '@noggin/core/pairs';
import { starblind } from '@noggin/core/starblind';
import { until } from '@noggin/testing/command';
import { KEYS } from '@noggin/testing/terminal';
import { expect, it } from 'vitest';
import { open } from './testing/open.ts';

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

it('plays Pairs by arrows and by mouse', async () => {
  const { deal } = pairs.rules.setup({ cards: 4, delay: 0, players: [] }, 'x');
  const twin = deal.findLastIndex(({ face }) => face === deal[0].face);
  const terminal = open('pairs --cards 4 --players North,South --seed x --no-animation');
  await terminal.see('North, turn a card');
  terminal.type(`\r${twin % 2 ? KEYS.right : ''}${twin > 1 ? KEYS.down : ''}\r`);
  await terminal.see('▌ 1 pair');
  await terminal.click('‹›');
  await terminal.see('find its twin');
  await terminal.click('‹›');
  expect(await terminal.see('North wins!')).toMatch(/1st {2}North {2}2 pairs.*2nd {2}South {2}0 pairs/s);
});

it('plays Remember Me from what blinks on the screen, with no colour', async () => {
  const terminal = open('remember --grid 3 --seed x --no-color --no-animation');
  const keys = [...'123qweasd'];
  const hidden = () =>
    keys.filter((key) => !new RegExp(`[│║] +${key.toUpperCase()} +[│║]`).test(terminal.text));
  const watch = async () => {
    const seen = [];
    await terminal.see('Watch');
    await until(() => {
      const [key] = /[░▒▓█]/.test(terminal.text) ? hidden() : [];
      if (key && key !== seen.at(-1)) seen.push(key);
      return terminal.text.includes('Your turn');
    });
    return seen;
  };
  terminal.type((await watch()).join(''));
  await terminal.see('Cleared!');
  for (let life = 0; life < 3; life++) {
    const [first] = await watch();
    terminal.type(keys.find((key) => key !== first));
    await terminal.see('came next');
  }
  expect(await terminal.see('Play again')).toMatch(/\d+ points! Your longest sequence had 3 tiles/);
});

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
