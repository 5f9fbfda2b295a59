import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '@noggin/testing/command';
import { print } from './measure.js';

export function sizes() {
  const folder = join(root, 'apps/web/dist/standalone');
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.js'))) {
    print(`${name}, gzipped`, `${(gzipSync(readFileSync(join(folder, name))).length / 1000).toFixed(1)} kB`);
  }
}
