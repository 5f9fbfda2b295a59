import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOGGIN, noggin, run, scratch, xrun } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';

const env = { NOGGIN_DEBUG: '1' };

/** The line of source that the first frame in our own TypeScript points at. */
function blamedLine(stderr) {
  const [, file, line] = /^ +at .*?(\/.*\.ts):(\d+):\d+\)?$/m.exec(stderr);
  return readFileSync(file, 'utf8').split('\n')[line - 1];
}

describe.each([
  ['noggin', noggin, ['pairs', '--cards', '\u001B[2J']],
  ['xrun', xrun, ['\u001B[2J.xml']],
])('a failure of %s', (name, command, args) => {
  it('is one line, unless NOGGIN_DEBUG adds a stack that points into the source', async () => {
    const plain = await command(args);
    expect(plain).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(`^${name}: .*\n$`) });
    expect(await command(args, { env: { NOGGIN_DEBUG: '0' } })).toEqual(plain);

    const { code, stdout, stderr } = await command(args, { env });
    expect({ code, stdout, stderr: stderr.slice(0, plain.stderr.length) }).toEqual(plain);
    expect(blamedLine(stderr)).toMatch(/new \w*Error/);
    expect(stderr).not.toContain('\u001B');
  });
});

it("maps a failure in one of the farm's threads", async () => {
  const fault = join(scratch(), 'fault.cjs');
  writeFileSync(
    fault,
    "if (!require('node:worker_threads').isMainThread) performance.now = () => { throw new Error('Broken.'); };",
  );
  const args = ['--require', fault, NOGGIN, 'farm', 'greedy', 'random', '--games', '2'];
  const { code, stderr } = await run(process.execPath, args, { env });
  expect([code, stderr.split('\n')[0]]).toEqual([1, 'noggin: Broken.']);
  expect(blamedLine(stderr)).toContain('performance.now');
});
