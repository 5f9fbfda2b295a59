import { quote } from '../../../common/errors.ts';

/** Every clause that runs, with who owes it. */
export const CONTRACTS = {
  'strategy.shape': {
    blame: 'strategy',
    owes: 'A strategy is an object with a place method, or a function that returns one.',
  },
  'place.legal': { blame: 'strategy', owes: 'place must return a legal placement.' },
  'ponder.iterator': {
    blame: 'strategy',
    owes: 'A method named ponder is called in place of place, and must be a generator.',
  },
  'swap.boolean': { blame: 'strategy', owes: 'swap must return true or false.' },
  'view.live': {
    blame: 'strategy',
    owes: 'A view may be used only until the call that received it has answered.',
  },
  'gain.space': { blame: 'strategy', owes: 'gain takes a placement on two free, adjacent cells.' },
  'colorAt.integers': { blame: 'strategy', owes: 'colorAt takes two whole numbers.' },
  'random.range': { blame: 'strategy', owes: 'random must be a function that returns numbers in [0, 1).' },
  'worth.number': { blame: 'strategy', owes: 'worth must be a function from a score to a finite number.' },
  'call.order': { blame: 'strategy', owes: 'best, place and swap may be called only in their phase.' },
  'simulation.legal': { blame: 'strategy', owes: 'A simulation takes only legal placements.' },
  'referee.due': {
    blame: 'referee',
    owes: 'A strategy is asked only in its own turn of a game that is not over.',
  },
  'referee.serial': { blame: 'referee', owes: 'A strategy is asked again only after it has answered.' },
} as const satisfies Record<string, { blame: 'strategy' | 'referee'; owes: string }>;

export type Clause = keyof typeof CONTRACTS;

/** A broken contract. */
export class ContractError extends Error {
  override name: string = 'ContractError';
  readonly clause: Clause;
  readonly blame: 'strategy' | 'referee';
  /** The value that broke it. */
  readonly value: unknown;

  constructor(clause: Clause, value: unknown, detail = '') {
    const { blame, owes } = CONTRACTS[clause];
    super(`The ${blame} broke ${clause}: ${owes} Got ${quote(value)}. ${detail}`.trim());
    this.clause = clause;
    this.blame = blame;
    this.value = value;
  }
}
