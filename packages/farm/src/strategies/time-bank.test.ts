import { expect, it } from 'vitest';
import { TimeBank } from './time-bank.ts';

it('pays only for overruns, and gains nothing from quick calls', () => {
  const bank = new TimeBank({ moveMs: 100, bankMs: 500 });
  const allowances = [10, 400, 100, 350].map((ms) => {
    bank.charge(ms);
    return bank.allowanceMs;
  });
  expect(allowances).toEqual([600, 300, 300, 100]);
});
