import { describe, expect, it } from 'vitest';
import { bot, CONDITIONS, farm, newLog, placing, recordsFrom, recordsOf } from '../../testing/runs.ts';
import { runTournament } from '../../tournament/tournament.ts';
import { readEntries } from '../entries.ts';

const RANDOM = 'const all = view.legalPlacements(); return all[Math.floor(context.random() * all.length)];';
const failing = (deed) =>
  placing(`if (view.placements.length >= 10) { console.log('now'); ${deed} } ${RANDOM}`);
const played = (records) => records.map(({ moves, printed }) => ({ moves, printed }));

/** A tournament asks for each move, so it is the reference. Its seats go by name. */
async function moveByMove(strategies, more) {
  const log = newLog();
  await runTournament({
    ...CONDITIONS,
    games: 2,
    table: strategies.length,
    entries: readEntries(strategies),
    log,
    ...more,
  });
  return played(recordsOf(log));
}

it.each([
  ['classic', ['b=balanced']],
  ['contact', ['b=random', 'c=greedy']],
])('plays the games that it would play move by move, under %s rules', async (rules, rivals) => {
  const swapping = bot(
    `export default { place(view, context) { ${RANDOM} }, swap: (_, { random }) => random() < 0.5 };`,
  );
  const strategies = [`a=${swapping}`, ...rivals];
  expect(played(await recordsFrom(strategies, { rules }))).toEqual(await moveByMove(strategies, { rules }));
});

describe('blames the very move', () => {
  it.each([
    ['a spin', 'for (;;);', 500],
    ['an exit', 'process.exit(3);'],
    ['a kill', "process.kill(process.pid, 'SIGKILL');"],
    ['a throw', "throw new Error('oops');"],
    ['an illegal placement', 'return view.placements[0];'],
  ])('of %s', async (_, deed, moveMs = 20_000) => {
    const strategies = [`a=${failing(deed)}`, 'b=greedy', 'c=random'];
    const games = played(await recordsFrom(strategies, { moveMs }));
    expect(games).toEqual(await moveByMove(strategies, { moveMs }));
    for (const { moves, printed } of games) {
      const forfeit = moves.findIndex(({ type }) => type === 'forfeit');
      expect([forfeit >= 10, printed]).toEqual([true, { [forfeit + 1]: 'now\n' }]);
    }
  });
});

it('blames a promise that was left rejected on the next move', async () => {
  const [{ moves, printed }] = await recordsFrom([failing("Promise.reject(new Error('late'));"), 'greedy']);
  expect(moves.at(-1).reason).toContain('Error: late');
  expect([Object.values(printed).join('').match(/^now$/gm).length, moves.length < 16]).toEqual([1, true]);
});

it('checks a game that its process reports', async () => {
  const forger = bot(`import { writeSync } from 'node:fs';
    export default { place() { writeSync(4, '{"choices":[0,0,0],"thinkingMs":[]}\\n'); return new Promise(() => {}); } };`);
  expect((await farm([forger, 'greedy'], { games: 2 })).strategies[0]).toMatchObject({
    wins: 0,
    forfeitReasons: [{ count: 2, reason: expect.stringContaining('breaks the rules') }],
  });
});

it("never puts two users' strategies in one process", async () => {
  const strategy = placing(`console.log(process.pid); ${RANDOM}`);
  const [{ printed }] = await recordsFrom([strategy, strategy, 'greedy']);
  expect(new Set(Object.values(printed)).size).toBe(2);
});

describe.each([
  ['whole games', 'greedy'],
  ['move by move', placing(RANDOM)],
])('a bank of time, in %s,', (_, rival) => {
  const pausing = (calls) =>
    bot(`export default () => { let calls = 0; return { async place(view, context) {
      if (++calls <= ${calls}) await new Promise((done) => setTimeout(done, 400)); ${RANDOM} } }; };`);
  const first = async (strategy, bankMs) =>
    (await farm([strategy, rival], { games: 2, moveMs: 100, bankMs })).strategies[0];

  it('absorbs a pause', async () => {
    expect((await first(pausing(1), 20_000)).forfeits).toBe(0);
  });

  it('runs out', async () => {
    expect((await first(pausing(100), 700)).forfeitReasons).toMatchObject([
      { count: 2, reason: 'It gave no answer within 100 ms and the rest of its bank of 700 ms.' },
    ]);
  });
});
