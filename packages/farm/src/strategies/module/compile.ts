import * as api from '@noggin/core/strategy';
import { createJiti } from 'jiti/static';

/** The compiler checks no import. As a prototype, this catches a wrong name and slows no right one. */
const MISSING_EXPORT = new Proxy(
  {},
  {
    get(_, name) {
      if (typeof name === 'symbol' || name in Object.prototype || /^(then|default|__esModule)$/.test(name))
        return undefined;
      throw new Error(`@noggin/core/strategy has no export called ${name}.`);
    },
  },
);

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
    virtualModules: { '@noggin/core/strategy': Object.assign(Object.create(MISSING_EXPORT), api, copies) },
    // A cache would be written beside the user's files, or where other users can write too.
    fsCache: false,
    // This would put a slow proxy around every import.
    interopDefault: false,
  });
  return jiti.import(path);
}
