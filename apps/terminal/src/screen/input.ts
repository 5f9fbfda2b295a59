// Ink hands over keys that arrive together as one, and knows no mouse, so input is decoded here.

export type Input =
  /** Named as in `KeyboardEvent.key`. */
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'click' | 'hover'; readonly x: number; readonly y: number };

const ESCAPE = '\u001B';
const SEQUENCE = new RegExp(`^${ESCAPE}(?:\\[([\\d;<?]*)([@-~])|O([A-Z]))`);
const UNFINISHED = new RegExp(`^${ESCAPE}(?:\\[[\\d;<?]*|O)?$`);

const KEYS: ReadonlyMap<string, string> = new Map([
  ['\r', 'Enter'],
  ['\n', 'Enter'],
  ['\t', 'Tab'],
  ['\u007F', 'Backspace'],
  ['\b', 'Backspace'],
  ['\u0003', 'Control+C'],
  ['\u001A', 'Control+Z'],
  ['\f', 'Control+L'],
  [ESCAPE, 'Escape'],
]);

const SEQUENCE_KEYS: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  '3~': 'Delete',
  '5~': 'PageUp',
  '6~': 'PageDown',
};

/** The buttons of an SGR mouse report that act as keys, since it doesn't matter where they point. */
const MOUSE_KEYS: Readonly<Record<number, string>> = { 2: 'RightClick', 64: 'WheelUp', 65: 'WheelDown' };

function readSequence(parameters: string, final: string): Input | undefined {
  if (!parameters.startsWith('<')) {
    const key = SEQUENCE_KEYS[final === '~' ? parameters + final : final];
    return key ? { type: 'key', key } : undefined;
  }
  const [button = 0, column = 1, row = 1] = parameters.slice(1).split(';').map(Number);
  const key = MOUSE_KEYS[button];
  if (final !== 'M') return undefined;
  if (key) return { type: 'key', key };
  return { type: button === 0 ? 'click' : 'hover', x: column - 1, y: row - 1 };
}

/**
 * Splits what a terminal sent into keys and mouse events. An escape sequence that is cut off at the end comes back
 * as `rest`, unless this is `final` because nothing more has arrived: then it was the Esc key.
 */
export function decodeInput(text: string, final = false): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  let rest = text.replaceAll('\r\n', '\r');
  while (rest && (final || !UNFINISHED.test(rest))) {
    const [sequence, parameters = '', ending, letter] = SEQUENCE.exec(rest) ?? [];
    const character = String.fromCodePoint(rest.codePointAt(0) ?? 0);
    const key = KEYS.get(character) ?? (/\P{Cc}/u.test(character) ? character : undefined);
    const input = sequence
      ? readSequence(parameters, ending ?? letter ?? '')
      : key && ({ type: 'key', key } as const);
    if (input) inputs.push(input);
    rest = rest.slice((sequence ?? character).length);
  }
  return { inputs, rest };
}
