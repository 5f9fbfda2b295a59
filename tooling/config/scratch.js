import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives a run of tests a temporary folder of its own, and removes it afterwards. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'noggin-'));
  process.env.TMPDIR = folder;
  // A browser that is closing may still be writing its profile.
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}
