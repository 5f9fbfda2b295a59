import { QUICK_STRATEGIES } from './built-in.ts';
import { expert } from './expert.ts';
import { master } from './master/master.ts';
import type { Strategy } from './types.ts';

/** The built-in strategies by name, weakest first. */
export const STRATEGIES: ReadonlyMap<string, Strategy> = new Map([
  ...QUICK_STRATEGIES,
  ...Object.entries({ expert, master }),
]);
