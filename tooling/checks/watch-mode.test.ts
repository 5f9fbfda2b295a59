import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, scratch, until } from '@noggin/testing/command';
import { TestTerminal } from '@noggin/testing/terminal';
import { expect, it, onTestFinished } from 'vitest';

it('restarts the terminal app on a change, shows a build error, recovers, and ends with the app', async () => {
  const copy = scratch();
  for (const name of ['src', 'scripts', 'package.json', 'tsconfig.json'])
    cpSync(join(root, 'apps/terminal', name), join(copy, name), { recursive: true });
  symlinkSync(join(root, 'apps/terminal/node_modules'), join(copy, 'node_modules'));
  const entry = join(copy, 'src/bin.ts');
  const source = readFileSync(entry, 'utf8');
  const terminal = new TestTerminal([], { program: [process.execPath, join(copy, 'scripts/dev.js')] });
  onTestFinished(() => terminal.exit ?? terminal.pty.kill('SIGTERM'));
  const screen = () => terminal.emulator.buffer.active.type;

  await terminal.see('Quit');
  expect(screen()).toBe('alternate');

  writeFileSync(entry, `${source}const = broken;`);
  expect(await terminal.see('Waiting for a change')).toContain('const = broken;');
  expect(screen()).toBe('normal');

  writeFileSync(
    entry,
    source.replace('await import', "process.on('exit', () => console.log('Mended.')); $&"),
  );
  await terminal.see('Quit');
  terminal.type('q');
  expect(await until(() => terminal.exit)).toMatchObject({ exitCode: 0 });
  expect([screen(), terminal.text]).toEqual(['normal', expect.stringContaining('Mended.')]);
});
