import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { standingsCsv } from './csv.ts';

const standing = { rank: 1, rating: -12.5, interval: [-50, 25], wins: 3, draws: 1, losses: 2, forfeits: 0 };
const csvOf = (...names) => standingsCsv({ entrants: names.map((name) => ({ name, ...standing })) });

it('has a row for each entrant, with numbers as numbers', () => {
  expect(csvOf('Äiti')).toBe(
    '\ufeffrank,name,rating,low,high,wins,draws,losses,forfeits\r\n1,Äiti,-12.5,-50,25,3,1,2,0\r\n',
  );
});

it('keeps names as text', () => {
  const { data } = Papa.parse(csvOf('a, "b"', '=1+1', '+1', '-1', '@SUM(A1)'), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data.map(({ name }) => name)).toEqual(['a, "b"', "'=1+1", "'+1", "'-1", "'@SUM(A1)"]);
});
