import { join } from 'node:path';
import { folderOf } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { placing, recordsFrom } from '../testing/runs.ts';

const FIRST = 'return view.legalPlacements()[0];';
const COUNTING_MODULE = placing(`console.error(view.placements.length); ${FIRST}`);
const COUNTING_PROGRAM = `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "place": print(len(message["view"]["placements"]), file=sys.stderr)
    print(json.dumps(message["legal"][0] if message["type"] == "place" else {"swap": False}))
`;

it.each([
  ['a module that plays whole games', COUNTING_MODULE, 'greedy'],
  ['a module that is asked for each move', COUNTING_MODULE, placing(FIRST)],
  ['a program', join(folderOf({ 'bot.py': COUNTING_PROGRAM }), 'bot.py'), 'greedy'],
])('keeps what %s prints with that move', async (_, strategy, rival) => {
  for (const { moves, printed } of await recordsFrom([strategy, rival])) {
    const tilesBefore = (move) => moves.slice(0, move - 1).filter(({ type }) => type === 'place').length;
    const numbers = Object.keys(printed);
    expect(Object.values(printed)).toEqual(numbers.map((move) => `${tilesBefore(move)}\n`));
    expect(numbers.length).toBeGreaterThan(15);
  }
});

it('keeps the start of a flood in each game, and no control codes', async () => {
  const records = await recordsFrom([
    placing(`console.log('\\x1b[31m' + 'x'.repeat(9000)); ${FIRST}`),
    'greedy',
  ]);
  for (const { printed } of records) {
    const text = Object.values(printed).join('');
    expect(text).toMatch(/x\n\(The rest of its output in this game was not kept\.\)$/);
    expect([text.slice(0, 3), Math.round(text.length / 1000)]).toEqual(['xxx', 20]);
  }
});

it('shows the hand and the scores of a view that is printed', async () => {
  const [{ printed }] = await recordsFrom([placing(`console.log(view); ${FIRST}`), 'greedy']);
  expect(printed[1]).toMatch(/hand: \[\s+\{ c0: '\w+', c1: '\w+' \}/);
  expect(printed[1]).toMatch(/scores: \[\s+\{[^}]*red: 0/);
});
