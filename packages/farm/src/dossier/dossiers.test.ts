import { writeFileSync } from 'node:fs';
import { replay } from '@noggin/core';
import { COLORS, ingenious } from '@noggin/core/ingenious';
import { beforeAll, describe, expect, it } from 'vitest';
import { bot, newLog, placing, recordsFrom } from '../testing/runs.ts';
import { Dossiers } from './dossiers.ts';
import { habitsIn } from './habits.ts';
import { findLosses } from './losses.ts';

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
    const { score } = ingenious.rules.view(replay(ingenious, record).steps.at(-1).state, seat).seats[seat];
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

it('keeps the three closest losses of different deals, in any order of the log', () => {
  const { losses } = dossierOf('witness', records);
  const closest = new Map();
  for (const { seed, farm } of records) {
    const [own, rival] = farm.finishes;
    if (own.place > 1) closest.set(seed, Math.min(closest.get(seed) ?? 99, rival.lowest - own.lowest));
  }
  const margins = [...closest.values()];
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

describe('a neglected colour', () => {
  it('is found in a strategy that shuns one', async () => {
    const shunning = placing(`const worth = (placement) => { const { red, ...rest } = view.gain(placement);
      return Object.values(rest).reduce((a, b) => a + b) - red; };
      return view.legalPlacements().reduce((a, b) => (worth(b) > worth(a) ? b : a));`);
    expect(dossierOf('a', await recordsFrom([`a=${shunning}`, 'greedy'], { games: 30 })).neglect).toBe('red');
  });

  it('is not made out of the luck of deals that are played again and again', () => {
    const again = Array(30).fill(records).flat();
    expect([
      dossierOf('balanced', again).neglect,
      dossierOf('balanced', records.slice(0, 4)).neglect,
    ]).toEqual(['none', 'unknown']);
  });
});

it('counts a game that is in a log twice as one loss', async () => {
  const log = newLog();
  const lines = records.map((record) => `${JSON.stringify(record)}\n`).join('');
  writeFileSync(log, lines + lines);
  const lost = records.filter(({ farm }) => farm.finishes[0].place > 1);
  expect(await findLosses(log, 'witness', () => {})).toMatchObject({
    games: 20,
    losses: { length: lost.length },
  });
});
