import { pairs } from '@noggin/core/pairs';
import { KEYS } from '@noggin/testing/terminal';
import { expect, it } from 'vitest';
import { open } from '../../e2e/testing/open.ts';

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
