import { inkOn, PALETTE, type Tone as PaletteTone } from '@noggin/theme/palette';

/** The palette, and two shades that a page gets by mixing. */
const TONES = { ...PALETTE, slate: '#3d3d49', lilac: '#b48cf0' } as const;

export type Tone = keyof typeof TONES;

/** What a terminal can show. */
export interface TerminalCapabilities {
  readonly colors: 0 | 16 | 256 | 'true';
  readonly ascii: boolean;
  /** Not even bold, as in a pipe. */
  readonly unstyled?: boolean;
}

/** Text has no tone of its own: the terminal's default is the one that reads on its background. */
export interface Style {
  readonly tone?: Tone | undefined;
  /** A background. It brings an ink that reads on it. */
  readonly fill?: Tone | undefined;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
  readonly underline?: boolean;
}

/** Each tone in the 256-colour cube, and as the foreground code of 16 colours. */
const FALLBACKS: Readonly<Record<Tone, readonly [number, number]>> = {
  red: [160, 31],
  orange: [208, 33],
  yellow: [220, 93],
  green: [35, 32],
  blue: [27, 34],
  purple: [99, 35],
  magenta: [163, 35],
  cyan: [44, 36],
  white: [231, 97],
  black: [16, 30],
  grey: [245, 90],
  slate: [238, 90],
  lilac: [141, 95],
};

/** The stand-in under `--ascii` for every other character that the pictures use. */
const PLAIN: Readonly<Record<string, string>> = {
  '-': '─╌–╴╶┬┴',
  '|': '│┃▌▐╵╷├┤',
  '+': '╭╮╰╯┼✚',
  '=': '═━',
  '#': '╔╗╚╝║█▇▀▄■',
  '.': '·░…',
  ':': '▒',
  '%': '▓',
  '*': '★✦◆●♥',
  o: '○°♡',
  x: '×',
  '<': '◂‹←',
  '>': '▸›→',
  '^': '▲↑',
  v: '↓√',
  '/': '╱',
  '\\': '╲',
};
const STAND_INS = new Map(
  Object.entries(PLAIN).flatMap(([plain, glyphs]) => [...glyphs].map((glyph) => [glyph, plain])),
);

type Environment = Readonly<Record<string, string | undefined>>;

/** By the number in `FORCE_COLOR`. */
const FORCED_COLORS: readonly TerminalCapabilities['colors'][] = [0, 16, 256, 'true'];

/** A number in `FORCE_COLOR` is exact, as in Node. Any other value only turns colour on or off. */
function detectColors(canStyle: boolean, env: Environment): TerminalCapabilities['colors'] {
  const { NO_COLOR, FORCE_COLOR, COLORTERM = '', TERM = '' } = env;
  const wanted = FORCE_COLOR === undefined ? canStyle : FORCE_COLOR.toLowerCase() !== 'false';
  if (NO_COLOR || !wanted) return 0;
  if (/^\d+$/.test(FORCE_COLOR ?? '')) return FORCED_COLORS[Number(FORCE_COLOR)] ?? 'true';
  if (/truecolor|24bit/.test(COLORTERM)) return 'true';
  return /256|kitty|alacritty/.test(TERM) ? 256 : 16;
}

/** Follows the conventions of `NO_COLOR`, `FORCE_COLOR`, `COLORTERM` and `TERM`. */
export function detectCapabilities(
  isTerminal: boolean | undefined,
  env: Environment,
  flags: { readonly color?: boolean; readonly ascii?: boolean },
): TerminalCapabilities {
  const ascii = flags.ascii === true || env.TERM === 'linux';
  const canStyle = isTerminal === true && env.TERM !== 'dumb';
  const colors = flags.color === false ? 0 : detectColors(canStyle, env);
  return colors ? { colors, ascii } : { colors, ascii, unstyled: !canStyle };
}

/** Whether pictures can be made of block characters in subtle shades. Other terminals get line drawings. */
export function canShade({ colors, ascii }: TerminalCapabilities): boolean {
  return !ascii && (colors === 256 || colors === 'true');
}

function colorCode(tone: Tone, layer: 0 | 10, { colors }: TerminalCapabilities): string {
  if (colors === 16) return `${FALLBACKS[tone][1] + layer}`;
  if (colors === 256) return `${38 + layer};5;${FALLBACKS[tone][0]}`;
  const channels = [1, 3, 5].map((start) => Number.parseInt(TONES[tone].slice(start, start + 2), 16));
  return `${38 + layer};2;${channels.join(';')}`;
}

/** Text in a style, as far as the terminal can show it. */
export function paint(
  text: string,
  { tone, fill, bold, dim, inverse, underline }: Style,
  capabilities: TerminalCapabilities,
): string {
  // Of 16 colours, green is a light one, and bold turns black into grey.
  const contrast =
    fill === 'green' && capabilities.colors === 16 ? 'black' : fill && inkOn(fill as PaletteTone);
  const ink = capabilities.colors ? (tone ?? contrast) : undefined;
  const codes = [
    bold && !(ink === 'black' && capabilities.colors === 16) && '1',
    dim && '2',
    underline && '4',
    inverse && '7',
    ink && colorCode(ink, 0, capabilities),
    capabilities.colors && fill && colorCode(fill, 10, capabilities),
  ].filter(Boolean);
  const shown = capabilities.ascii ? text.replace(/[^ -~]/g, (glyph) => STAND_INS.get(glyph) ?? glyph) : text;
  return codes.length && !capabilities.unstyled
    ? `${codes.map((code) => `\u001B[${code}m`).join('')}${shown}\u001B[0m`
    : shown;
}
