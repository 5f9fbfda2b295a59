import { expect, it } from 'vitest';
import { home } from './testing/home.ts';
import { converse } from './testing/lines.ts';
import { open } from './testing/open.ts';

it('offers a newcomer the lesson once, and runs it from the first step back to the game', async () => {
  const { env, results } = home();
  const terminal = open('ingenious --name North --no-animation', { env });
  await terminal.click('New here? Take a lesson');
  await terminal.see('Lesson 1 of 7: Place a tile');
  terminal.type('\r');
  await terminal.see('That would score nothing.');
  // A key between two Enters shows that the second is meant.
  const solved = [
    ['h\r', 'Your first point!'],
    ['z\rh\r', 'A line of 3 and a line of 2'],
    ['z\rh\r', 'The blue cell stops the line'],
    ['z\rh\r', 'worth more than five'],
    ['z\rh\rh\r', 'Two tiles in one turn.'],
    ['z\ry', 'Six new tiles'],
    ['z\rh\r', 'You win!'],
  ];
  for (const [keys, text] of solved) {
    terminal.type(keys);
    expect(await terminal.see(text)).toContain('Press Enter to go on.');
  }
  terminal.type('z\r');
  expect(await terminal.see('North, place your first tile')).not.toContain('New here?');
  expect(await results()).toEqual([]);
});

it('teaches in line mode too, with --lesson', async () => {
  const heard = await converse('ingenious --lesson --players bot:greedy,bot:random', (said) => {
    const [, hint] = /Hint: (.*)\n[^\n]*$/.exec(said) ?? [];
    return hint?.replace(' your hand.', '') ?? 'hint';
  });
  expect(heard.match(/^Lesson \d of 7/gm)).toHaveLength(7);
  expect(heard).toMatch(/You win!.*The lesson is over.*Greedy places/s);
});

it.each([
  ['starblind', /Code +★R +★G +★G +★B.*Guess +★R/s],
  ['remember', /│ +2 +│.*│ +1 +│.*│ +3 +│/s],
])('shows a worked picture and the mouse in the help of %s', async (game, picture) => {
  const terminal = open(`${game} --no-animation`);
  await terminal.see('? help');
  terminal.type('?');
  expect(await terminal.see('With a mouse')).toMatch(picture);
});
