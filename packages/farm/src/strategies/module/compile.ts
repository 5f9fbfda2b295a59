import * as api from '@noggin/core/strategy';
import { createJiti } from 'jiti/static';

/** Imports TypeScript or JavaScript, with the strategy API at hand whether it is installed or not. */
export function compileAndImport(path: string): Promise<unknown> {
  // These are copies, because the engine in this process uses the originals, and `COLORS.sort()` is an easy slip.
  const { COLORS, random, greedy, balanced } = api;
  const copies = {
    COLORS: [...COLORS],
    random: { ...random },
    greedy: { ...greedy },
    balanced: { ...balanced },
  };
  const jiti = createJiti(path, {
    virtualModules: { '@noggin/core/strategy': { ...api, ...copies } },
    // A cache would be written beside the user's files, or where other users can write too.
    fsCache: false,
    // This would put a slow proxy around every import.
    interopDefault: false,
  });
  return jiti.import(path);
}
