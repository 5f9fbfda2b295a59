import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { noggin, scratch, until, xrun } from '@noggin/testing/command';
import { expect, it } from 'vitest';

it('ends with a table and a verdict', async () => {
  const { stdout, stderr } = await noggin(['farm', 'random', 'balanced', 'greedy', '--games', '200']);
  expect(stdout).toMatch(
    /^201 games.*Wins +Draws +Forfeits +Win rate +95% interval +Lowest +ms\/move.*balanced is better than the others/s,
  );
  expect(stderr).toContain('each strategy had each seat');
});

it.each(['SIGINT', 'SIGKILL'])('resumes after %s to the result of an unbroken run', async (signal) => {
  const log = join(scratch(), 'games.jsonl');
  const args = ['farm', 'random', 'greedy', '--games', '1200', '--json'];
  writeFileSync(log, '');
  const first = noggin([...args, '--log', log, '--jobs', '1']);
  await until(() => readFileSync(log).length);
  first.child.kill(signal);
  expect((await first).stdout).toBe('');
  const [resumed, unbroken] = await Promise.all([noggin([...args, '--log', log]), noggin(args)]);
  expect([resumed.stdout, (await noggin(['report', log, '--json'])).stdout]).toEqual([
    unbroken.stdout,
    unbroken.stdout,
  ]);
});

it('blames no strategy for a suspension', async () => {
  const bot = join(scratch(), 'calm.mjs');
  writeFileSync(
    bot,
    "export default { place: (view) => new Promise((done) => setTimeout(done, 40, console.log('!') ?? view.legalPlacements()[0])) };",
  );
  const farm = noggin(['farm', bot, 'greedy', '--games', '2', '--json', '--move-ms', '1500']);
  await until(() => farm.output.stderr);
  farm.child.kill('SIGSTOP');
  setTimeout(() => farm.child.kill('SIGCONT'), 2000);
  expect(JSON.parse((await farm).stdout).strategies[0].forfeits).toBe(0);
});

it("keeps a bot's 10 MB of chatter off stdout", async () => {
  const bot = join(scratch(), 'chatty.mjs');
  writeFileSync(
    bot,
    "export default { place(view) { console.log('x'.repeat(300_000)); return view.legalPlacements()[0]; } };",
  );
  const { stdout, stderr } = await noggin([
    'farm',
    bot,
    'greedy',
    '--games',
    '2',
    '--json',
    '--move-ms',
    '9000',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, strategies: [{ forfeits: 0 }, { name: 'greedy' }] });
  expect(stderr.length).toBeLessThan(30_000);
});

it('explains a failed check with a state that xrun opens', async () => {
  const bot = join(scratch(), 'needs-two.mjs');
  writeFileSync(bot, 'export default { place: (view) => view.hand[1].c0 && view.legalPlacements()[0] };');
  const { code, stdout } = await noggin(['check', bot]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/ok {4}classic: openings.*FAIL {2}classic: a last tile\n +It threw an error/s),
  ]);
  const shown = await xrun([.../See it: xrun (.*)/.exec(stdout)[1].split(' '), '--text']);
  expect(shown.stdout).toContain('forfeits. It threw an error');
});

it('gives a command that fails as the check did', async () => {
  const bot = join(scratch(), 'slow.mjs');
  writeFileSync(
    bot,
    `export default { place(view, { timeLimitMs }) {
      return timeLimitMs === 300 && view.hand.length === 1 ? new Promise(() => {}) : view.legalPlacements()[0];
    } };`,
  );
  const { stdout } = await noggin(['check', bot, '--move-ms', '300', '--memory-mb', '2000']);
  const command = /a last tile\n.*\n +See it: xrun (.*)/.exec(stdout)[1];
  expect(command).toContain('--memory-mb 2000');
  expect((await xrun([...command.split(' '), '--text'])).stdout).toContain('no answer within 300 ms');
});

it('gives xrun the chance that the check had, and says when a state cannot repeat a failure', async () => {
  const bot = join(scratch(), 'chancy.mjs');
  writeFileSync(
    bot,
    `export default { swap: () => 'yes', place(view, { random }) {
      if (view.hand.length === 1) throw new Error(random());
      return view.legalPlacements()[0];
    } };`,
  );
  const { stdout } = await noggin(['check', bot, '--move-ms', '20000']);
  expect(stdout).toMatch(/swaps\n.*\n.*\n +That shows the position but not the failure/);
  const [, reason, command] = /a last tile\n +(.*)\n +See it: xrun (.*)\n(?! )/.exec(stdout);
  expect((await xrun([...command.split(' '), '--text'])).stdout).toContain(reason);
});
