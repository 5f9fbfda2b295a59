import { replay } from '@noggin/core';
import { COLORS, ingenious } from '@noggin/core/ingenious';
import { beforeAll, expect, it } from 'vitest';
import { bot, placing, recordsFrom } from '../testing/runs.ts';
import { Dossiers } from './dossiers.ts';
import { habitsIn } from './habits.ts';

/** It takes the most points, and prints what the public API says that it passed up. */
const WITNESS = `export default { swap() { console.log('{"offered":1}'); return true; }, place(view, { random }) {
  const colors = Object.keys(view.score);
  const least = Math.min(...Object.values(view.score));
  const gains = view.legalPlacements().map((placement) => view.gain(placement));
  const helps = (gain) => colors.some((color) => view.score[color] === least && gain[color] > 0);
  const choice = view.best((score) => score, random);
  const gain = view.gain(choice);
  console.log(JSON.stringify({
    placements: 1,
    points: colors.reduce((sum, color) => sum + gain[color], 0),
    wasted: colors.reduce((sum, color) => sum + Math.max(0, view.score[color] + gain[color] - 18), 0),
    weakestOpen: +gains.some(helps),
    weakestPassed: +(gains.some(helps) && !helps(gain)),
    inReach: colors.filter((color) => gains.some((each) => view.score[color] + each[color] >= 18)),
  }));
  return choice;
} };`;

let records;
beforeAll(async () => {
  records = await recordsFrom([`witness=${bot(WITNESS)}`, 'balanced'], { games: 20 });
});

function dossierOf(name, lines) {
  const dossiers = new Dossiers();
  for (const line of lines) dossiers.add(line, 'A game');
  return dossiers.of(name);
}

it('counts the habits that a strategy can see for itself', () => {
  const turns = records.flatMap(({ printed }) => Object.values(printed).map((text) => JSON.parse(text)));
  const sum = (name) => turns.reduce((total, turn) => total + (turn[name] ?? 0), 0);
  const ends = records.map((record) => {
    const seat = record.options.players.findIndex(({ name }) => name === 'witness');
    const { score } = ingenious.rules.view(replay(ingenious, record).steps.at(-1).state, seat);
    const inReach = new Set(Object.values(record.printed).flatMap((text) => JSON.parse(text).inReach ?? []));
    return { score, missed: [...inReach].filter((color) => score[color] < 18).length };
  });
  const { habits } = dossierOf('witness', records);
  expect(habits).toMatchObject({
    games: 20,
    ...Object.fromEntries(
      ['placements', 'points', 'wasted', 'weakestOpen', 'weakestPassed'].map((name) => [name, sum(name)]),
    ),
    swapsOffered: sum('offered'),
    swapsTaken: sum('offered'),
    bonuses: ends.flatMap(({ score }) => COLORS.filter((color) => score[color] >= 18)).length,
    bonusesMissed: ends.reduce((total, { missed }) => total + missed, 0),
    scores: COLORS.map((color) => ends.reduce((total, { score }) => total + score[color], 0)),
  });
  expect(Object.values(habits)).not.toContain(0);
});

it('keeps the three closest losses, in any order of the log', () => {
  const { losses } = dossierOf('witness', records);
  const margins = records
    .map(({ farm }) => farm.finishes)
    .filter(([own]) => own.place > 1)
    .map(([own, rival]) => rival.lowest - own.lowest);
  expect(losses.map(({ loss }) => loss.winnersLowest - loss.lowest)).toEqual(
    margins.sort((a, b) => a - b).slice(0, 3),
  );
  expect(dossierOf('witness', records.toReversed()).losses).toEqual(losses);
});

it('keeps one game for a kind of forfeit, and no habits from it', async () => {
  const lines = await recordsFrom([`thrower=${placing("throw new Error('oops');")}`, 'greedy'], { games: 4 });
  expect(dossierOf('thrower', lines)).toMatchObject({
    habits: { games: 0 },
    losses: [{ loss: { forfeit: expect.stringContaining('oops') } }],
  });
  expect(dossierOf('greedy', lines).habits.games).toBe(0);
});

it('refuses a game that was tampered with', () => {
  const [record] = records;
  expect(() => habitsIn({ ...record, seed: 'other' }, 2, 'Line 1')).toThrow(
    "Line 1 holds a game that can't be replayed",
  );
});
