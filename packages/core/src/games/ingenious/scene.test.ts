import { describe, expect, it } from 'vitest';
import { Match } from '../../match/match.ts';
import { replay } from '../../match/record.ts';
import { readPlacement } from './engine/codes.ts';
import { ingenious } from './game.ts';
import { gainBetween } from './pieces.ts';
import { previewOf } from './preview.ts';
import { en } from './words/en.ts';

const { rules, controls } = ingenious;

function playedBy(players, seed, ruleSet = 'classic') {
  const match = Match.start(ingenious, { players, rules: ruleSet }, seed);
  while (!match.outcome) match.skipWait();
  return replay(ingenious, match.record).steps;
}

const games = ['a', 'b', 'c'].map((seed) => playedBy('bot:balanced,bot:greedy,bot:greedy', seed));

it.each(['classic', 'contact'])('previews what the tracks then gain, under %s rules', (ruleSet) => {
  const steps = playedBy('bot:greedy,bot:greedy', 'a', ruleSet);
  const texts = steps.slice(1).flatMap(({ events: [event] }, index) => {
    if (event.type !== 'placed') return [];
    const view = rules.view(steps[index].state, event.seat);
    const { points, text } = previewOf(view, readPlacement(2, event.placement), en);
    const gain = gainBetween(event.before, event.after);
    expect(points[0] + points[1]).toBe(Object.values(gain).reduce((sum, each) => sum + each));
    expect(text.replace(/: .* at 18/, '')).toBe(en.preview.scores(gain, []));
    return text;
  });
  expect(texts.some((text) => text.includes('at 18'))).toBe(ruleSet === 'classic');
});

it('promises no points for a full track in line mode', () => {
  const view = rules.view(games[0][0].state, 0);
  const score = Object.fromEntries(Object.keys(view.seats[0].score).map((color) => [color, 18]));
  const best = ingenious.dialogue.questions.find(({ word }) => word === 'best');
  const lines = best.answer({ ...view, seats: view.seats.with(0, { ...view.seats[0], score }) });
  expect(lines).toEqual(Array(5).fill(expect.stringMatching(/scores nothing\.$/)));
});

it("shows every tile, point and swap since a seat's last move", () => {
  const told = games.flatMap((steps) =>
    steps.flatMap(({ state, events }, index) => {
      if (rules.turn(state) !== 0 || !events[0]?.seat) return [];
      const view = rules.view(state, 0);
      const before = rules.view(
        steps.slice(0, index).findLast((step) => step.events[0]?.seat === 0).state,
        0,
      );
      const { board, seats } = ingenious.scene(view, controls.settle(view), () => undefined);
      expect(board.recent).toBe(view.placements.length - before.placements.length);
      expect(seats.map(({ lastTurn }) => lastTurn?.gain)).toEqual([
        undefined,
        ...[1, 2].map((seat) => gainBetween(before.seats[seat].score, view.seats[seat].score)),
      ]);
      return seats.flatMap(({ lastTurn }) => lastTurn?.text ?? []);
    }),
  );
  for (const pattern of [/^Greedy scored .* with 2 tiles/, /and then swapped their hand\.$/])
    expect(told).toContainEqual(expect.stringMatching(pattern));
});

describe('a result', () => {
  function ending(...scores) {
    const position = games[0][0].state.position.clone();
    position.seats.length = scores.length;
    scores.forEach((score, seat) => {
      position.seats[seat].score.splice(0, 6, ...score);
    });
    position.phase = 'over';
    return rules.outcome({ position, players: [{ name: 'North' }, { name: 'South' }] }, 0);
  }

  it('names the colours, weakest first', () => {
    expect(ending([18, 8, 16, 11, 18, 18], [0, 0, 0, 0, 0, 0]).standings[0].text).toBe(
      'red 8, yellow 11, green 16, orange 18, purple 18, blue 18',
    );
  });

  it.each([
    [[9, 9, 9, 9, 9, 9], "The weakest colour decides: South's orange 9 beats North's red 8."],
    [
      [8, 10, 18, 18, 18, 18],
      "Level on the weakest, so the 2nd weakest decides: North's yellow 11 beats South's red 10.",
    ],
    [[8, 11, 16, 18, 18, 18], 'All six colours are level.'],
  ])('says what decided it against %j', (score, detail) => {
    expect(ending([18, 8, 16, 11, 18, 18], score).detail).toBe(detail);
  });
});
