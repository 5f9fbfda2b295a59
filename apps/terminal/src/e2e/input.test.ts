import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOGGIN, scratch } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { open } from './testing/open.ts';

it('types nothing for sequences that it does not know', async () => {
  const terminal = open('starblind --secret rggb --no-animation');
  await terminal.see('Guess 1');
  terminal.type('\u001B[[B\u001By\u001B[M#yy\u001B]11;rgb:0/0/0\u0007');
  terminal.pty.write(Buffer.from('\u001B[M#\u00E8b', 'latin1'));
  terminal.type('rggb\r');
  expect(await terminal.see('Play again')).toContain('You won in 1 guess');
});

it('pauses on Ctrl-Z where a process cannot be stopped, as on Windows', async () => {
  const preload = join(scratch(), 'windows.cjs');
  writeFileSync(
    preload,
    `Object.defineProperty(process, 'platform', { value: 'win32' });
    process.kill = () => { throw new Error('Unknown signal'); };`,
  );
  const terminal = open('starblind --secret rggb --no-animation', {
    program: [process.execPath, '--require', preload, NOGGIN],
  });
  await terminal.see('Guess 1');
  terminal.type('\u001A');
  await terminal.see('Paused');
  terminal.type('\rrggb\r');
  expect(await terminal.see('Play again')).toContain('You won in 1 guess');
});
