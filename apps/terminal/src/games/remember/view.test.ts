import { until } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { open } from '../../e2e/testing/open.ts';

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
