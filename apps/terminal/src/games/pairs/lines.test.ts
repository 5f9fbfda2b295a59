import { expect, it } from 'vitest';
import { converse } from '../../e2e/testing/lines.ts';

it('plays a whole game against a bot', async () => {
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
