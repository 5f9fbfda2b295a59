import { join } from 'node:path';
import { root } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { readSpec } from '../strategies/spec.ts';
import { checkStrategy } from './check.ts';
import { findSituations } from './situations.ts';

const example = (name) => join(root, 'examples', name);

it.each([
  'balanced',
  example('most-points.mjs'),
  `exec:node "${example('exec-bot.mjs')}"`,
  `exec:python3 "${example('exec_bot.py')}"`,
  example('exec_bot.py'),
  example('weighted.ts?decay=0.8'),
])('finds a position of every kind, and no fault in %s', async (strategy) => {
  const findings = [];
  for await (const finding of checkStrategy(readSpec(strategy), await findSituations(), { moveMs: 20_000 }))
    findings.push(finding);
  expect(findings).toHaveLength(12);
  expect(findings.filter(({ positions, failure }) => !positions || failure)).toEqual([]);
});
