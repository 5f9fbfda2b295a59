import { afterEach, expect, it, vi } from 'vitest';
import { addDays, dayOf, isDay, msUntilTomorrow } from './calendar.ts';
import { currentStreak, longestStreak } from './streak.ts';

const HOUR_MS = 3_600_000;

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['Pacific/Kiritimati', '2026-06-02'],
  ['UTC', '2026-06-01'],
  ['Pacific/Pago_Pago', '2026-05-31'],
])('takes the day from the calendar of %s', (zone, day) => {
  vi.stubEnv('TZ', zone);
  expect(dayOf('2026-06-01T10:30:00Z')).toBe(day);
});

it.each([
  ['Europe/Helsinki', '2026-03-28T22:00:00Z', 23],
  ['Europe/Helsinki', '2026-10-24T21:00:00Z', 25],
  ['Australia/Lord_Howe', '2026-10-03T13:30:00Z', 23.5],
  // Here the clocks skip midnight itself.
  ['America/Santiago', '2026-09-05T04:00:00Z', 24],
  ['America/Santiago', '2026-09-06T04:00:00Z', 23],
])('knows how long the day is in %s that begins at %s', (zone, start, hours) => {
  vi.stubEnv('TZ', zone);
  const after = (ms) => new Date(Date.parse(start) + ms).toISOString();
  const day = dayOf(start);
  expect(msUntilTomorrow(start)).toBe(hours * HOUR_MS);
  expect([-1, hours * HOUR_MS - 1, hours * HOUR_MS].map((ms) => dayOf(after(ms)))).toEqual([
    addDays(day, -1),
    day,
    addDays(day, 1),
  ]);
});

it('takes only real days, written in full', () => {
  const texts = ['2028-02-29', '2026-02-29', '2026-13-01', '2026-1-1', '1.2.2026', '2026-01-01T10:00', ''];
  expect(texts.filter(isDay)).toEqual(['2028-02-29']);
});

it.each([
  ['2026-12-31', 2],
  ['2027-01-01', 3],
  ['2027-01-02', 3],
  ['2027-01-03', 0],
])('keeps a streak alive until a whole day is missed: %s', (today, current) => {
  const days = [
    '2027-01-01',
    '2026-12-30',
    '2026-12-31',
    '2026-02-27',
    '2026-02-28',
    '2026-03-01',
    '2026-03-02',
  ];
  expect([currentStreak(days, today), longestStreak(days)]).toEqual([current, 4]);
});
