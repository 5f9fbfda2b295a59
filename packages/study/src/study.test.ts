import { Match } from '@noggin/core';
import { ingenious } from '@noggin/core/ingenious';
import { expect, it } from 'vitest';
import { showingJson } from './markup.ts';
import { framesOf } from './study.ts';

function recordWith(printed) {
  const match = Match.start(ingenious, { players: [{ name: 'A' }, { name: 'B' }] }, 'seed');
  for (const a of [0, 4]) {
    const [tile] = match.view.hand;
    match.play({ type: 'place', ...tile, d0: 4, a0: a, d1: 4, a1: a + 1 });
  }
  return { ...match.record, printed };
}

const printsOf = (study) => framesOf({ title: '', ...study }).map(({ printed }) => printed);

it('puts a print on the frame of its move', () => {
  expect(printsOf({ document: { record: recordWith({ 2: 'one\ntwo' }) } })).toEqual([
    undefined,
    undefined,
    'one\ntwo',
  ]);
});

it.each([null, 'text', { 1: 5, 2: {} }, { 99: 'late' }])('passes over prints of the form %j', (printed) => {
  expect(printsOf({ document: { record: recordWith(printed) } })).toEqual([undefined, undefined, undefined]);
});

it("takes the control codes out of an edited log's prints", () => {
  expect(printsOf({ document: { record: recordWith({ 1: '\u001b[2Ja' }) } })[1]).toMatch(/^\P{Cc}+a$/u);
});

it("shows an adviser's print in place of the player's", () => {
  const document = { record: recordWith({ 1: 'player', 2: 'player' }) };
  expect(printsOf({ document, move: 1, advice: { caption: '', printed: 'adviser' } })).toEqual([
    undefined,
    'adviser',
    'player',
  ]);
});

it('writes JSON that no text can break out of', () => {
  const showing = { studies: [], heading: '</script><!--<script>' };
  expect([showingJson(showing).includes('<'), JSON.parse(showingJson(showing))]).toEqual([false, showing]);
});
