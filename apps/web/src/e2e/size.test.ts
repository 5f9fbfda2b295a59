import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';

// These guard against an accident, such as one game pulling in another. They are no reason to obscure the code.
const LIMITS_KB = { starblind: 45, remember: 45, pairs: 65, ingenious: 65 };

it.each(Object.entries(LIMITS_KB))('keeps standalone/%s.js within %i kB gzipped', (name, limit) => {
  const script = readFileSync(new URL(`../../dist/standalone/${name}.js`, import.meta.url));
  expect(gzipSync(script).length).toBeLessThanOrEqual(limit * 1000);
});
