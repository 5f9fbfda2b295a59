import { Random } from '../../common/random.ts';
import { LETTERS } from './code.ts';

declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array };

/** A colour of the object API. */
export interface Color {
  readonly name: string;
  /** The ANSI sequence that turns it on. */
  readonly code: string;
}

export const Color = {
  RED: { name: 'red', code: '\u001B[31m' },
  GREEN: { name: 'green', code: '\u001B[32m' },
  BLUE: { name: 'blue', code: '\u001B[34m' },
  YELLOW: { name: 'yellow', code: '\u001B[33m' },
  MAGENTA: { name: 'magenta', code: '\u001B[35m' },
  CYAN: { name: 'cyan', code: '\u001B[36m' },
  WHITE: { name: 'white', code: '\u001B[37m' },
  BLACK: { name: 'black', code: '\u001B[30m' },
  RESET: { name: 'reset', code: '\u001B[0m' },
} as const satisfies Record<string, Color>;

const BOLD = '\u001B[1m';

/** The colour of R G B Y M C W K in either case, and `RESET` for anything else. Without a letter, one of the first six by chance. */
export function getColor(code?: string): Color {
  const colors: Color[] = Object.values(Color);
  if (code === undefined)
    return Random.fromSeed(crypto.getRandomValues(new Uint32Array(4)).join()).pick(colors.slice(0, 6));
  return colors[[...LETTERS].indexOf(code.toUpperCase())] ?? Color.RESET;
}

/** The text in bold and in a colour, given as itself or by its letter, and then the reset code. */
export function colorString(code: string | Color, text: string): string {
  const color = typeof code === 'string' ? getColor(code) : code;
  // A reset after the bold code would undo it.
  return `${BOLD}${color === Color.RESET ? '' : color.code}${text}${Color.RESET.code}`;
}
