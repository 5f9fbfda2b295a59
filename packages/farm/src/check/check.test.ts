import { join } from 'node:path';
import { root } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { checkStrategy } from './check.ts';

const example = (name) => join(root, 'examples', name);

it.each([
  'balanced',
  example('most-points.mjs'),
  `exec:node "${example('exec-bot.mjs')}"`,
  `exec:python3 "${example('exec_bot.py')}"`,
])('finds a position of every kind, and no fault in %s', async (strategy) => {
  const findings = [];
  for await (const finding of checkStrategy(strategy, { timeLimitMs: 20_000 })) findings.push(finding);
  expect(findings).toHaveLength(12);
  expect(findings.filter(({ positions, failure }) => !positions || failure)).toEqual([]);
});
