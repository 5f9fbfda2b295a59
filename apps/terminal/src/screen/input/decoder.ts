// Ink hands over keys that arrive together as one, and knows no mouse, so input is decoded here.
// An escape sequence is first read to its end by its form. Only then is it looked up, so an unknown one is never a key.

export type Input =
  /** Named as in `KeyboardEvent.key`. */
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'click' | 'release' | 'hover'; readonly x: number; readonly y: number };

/** How long more bytes may take before Esc, or Alt with a key, counts as all there is. */
const KEY_WAIT_MS = 75;
/** How long the rest of a longer sequence may take before it is given up. */
const SEQUENCE_WAIT_MS = 1000;
/** How much is kept of each end of an unfinished sequence. No known one is longer. */
const KEPT_BYTES = 32;

// Input is held as a character for each byte, because a legacy mouse report is not UTF-8.
const ESCAPE = '\u001B';
const CONTROL_C = '\u0003';
const CSI = `(?:${ESCAPE}\\[|\u00C2?\u009B)`;
/** Bell ends a control string. Esc, Cancel, Ctrl-C and Ctrl-Z break it off. */
const STRING_ENDS = `\u0007${ESCAPE}\u0018${CONTROL_C}\u001A`;
/** A number in a legacy mouse report: one byte, or two from a terminal that encodes it as UTF-8. */
const MOUSE_NUMBER = '(?:[\u00C2-\u00DF][\u0080-\u00BF]|[\0 -\u00FF])';

/** Each matches as much of its form as there is. The group `end` tells that it is whole. The first match counts. */
const FORMS: readonly RegExp[] = [
  // A bracketed paste.
  `${CSI}200~.*?(?:(?<end>${CSI}201~)|(?=${CONTROL_C})|$)`,
  // A legacy mouse report.
  `${CSI}M${MOUSE_NUMBER}{0,2}(?<end>${MOUSE_NUMBER})?`,
  // F1 to F5 on the Linux console.
  `${CSI}\\[(?<end>[@-~])?`,
  // CSI and SS3: most special keys, mouse reports and replies.
  `(?:${CSI}|${ESCAPE}O)[ -?]*(?<end>[@-~])?`,
  // OSC, DCS and the other control strings. Their terminators mean nothing by themselves.
  `${ESCAPE}[\\]PX^_][^${STRING_ENDS}]*`,
  // A character of two, three or four bytes, perhaps with Alt.
  `${ESCAPE}?[\u00C2-\u00DF](?<end>[\u0080-\u00BF])?`,
  `${ESCAPE}?[\u00E0-\u00EF][\u0080-\u00BF]?(?<end>[\u0080-\u00BF])?`,
  `${ESCAPE}?[\u00F0-\u00F4][\u0080-\u00BF]{0,2}(?<end>[\u0080-\u00BF])?`,
  // Esc, or Alt with one byte. Ctrl-C always gets through.
  `${ESCAPE}(?<end>[^${ESCAPE}${CONTROL_C}])?`,
  '(?<end>\r\n|.)',
].map((form) => new RegExp(`^${form}`, 's'));

/** Esc, or Alt with a key that also begins a control string. */
const PERHAPS_A_KEY = new RegExp(`^${ESCAPE}[\\]PX^_]?$`);
const MOUSE_REPORT_OR_START = new RegExp(`^${CSI}<[\\d;]*(?:[Mm]|$)`);
const SPECIAL_KEY = new RegExp(`^(?:${CSI}|${ESCAPE}O)(?:\\d?(?:;\\d{1,3})?([A-DFHZ])|(\\d~))$`);
const SGR_MOUSE = new RegExp(`^${CSI}<(\\d{1,3});(\\d{1,5});(\\d{1,5})[Mm]$`);
const LEGACY_MOUSE = new RegExp(`^${CSI}M(${MOUSE_NUMBER})(${MOUSE_NUMBER})(${MOUSE_NUMBER})$`);

const KEYS: ReadonlyMap<string, string> = new Map([
  ['\r', 'Enter'],
  ['\n', 'Enter'],
  ['\r\n', 'Enter'],
  ['\t', 'Tab'],
  // The Linux console sends this in place of CSI Z.
  [`${ESCAPE}\t`, 'Shift+Tab'],
  ['\u007F', 'Backspace'],
  ['\b', 'Backspace'],
  [CONTROL_C, 'Control+C'],
  ['\u001A', 'Control+Z'],
  ['\f', 'Control+L'],
  [ESCAPE, 'Escape'],
]);

const SPECIAL_KEYS: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  F: 'End',
  H: 'Home',
  Z: 'Shift+Tab',
  '1~': 'Home',
  '3~': 'Delete',
  '4~': 'End',
  '5~': 'PageUp',
  '6~': 'PageDown',
  '7~': 'Home',
  '8~': 'End',
};

/** The mouse buttons that act as keys, since it doesn't matter where they point. */
const MOUSE_KEYS: Readonly<Record<number, string>> = { 2: 'RightClick', 64: 'WheelUp', 65: 'WheelDown' };

/** The button number with which a legacy report tells of a release. It doesn't say of which button. */
const RELEASE = 3;
/** Any other report is taken as a move of the mouse. */
const MOUSE_EVENTS: Readonly<Record<number, 'click' | 'release'>> = { 0: 'click', [RELEASE]: 'release' };

function fromUtf8(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}

function readKey(bytes: string): string | undefined {
  const special = SPECIAL_KEY.exec(bytes);
  if (special) return SPECIAL_KEYS[special[1] ?? special[2] ?? ''];
  const text = fromUtf8(bytes);
  return KEYS.get(text) ?? (/^[^\p{Cc}\uFFFD]$/u.test(text) ? text : undefined);
}

/** The button, column and row of a mouse report. A release gives none, unless it may be of the left button. */
function readMouse(bytes: string): number[] | undefined {
  const legacy = LEGACY_MOUSE.exec(bytes)?.slice(1);
  if (legacy) return legacy.map((each) => (each.length > 1 ? fromUtf8(each) : each).charCodeAt(0) - 32);
  const numbers = SGR_MOUSE.exec(bytes)?.slice(1).map(Number);
  if (!bytes.endsWith('m')) return numbers;
  return numbers?.[0] === 0 ? numbers.with(0, RELEASE) : undefined;
}

function readInput(bytes: string): Input | undefined {
  const [button = -1, column = 0, row = 0] = readMouse(bytes) ?? [];
  const key = MOUSE_KEYS[button] ?? readKey(bytes);
  if (key) return { type: 'key', key };
  if (column < 1 || row < 1) return undefined;
  return { type: MOUSE_EVENTS[button] ?? 'hover', x: column - 1, y: row - 1 };
}

/** The key or sequence at the start. It is not `done` while more bytes could still belong to it. */
function firstToken(bytes: string): { token: string; done: boolean } {
  const match = FORMS.find((form) => form.test(bytes))?.exec(bytes) as RegExpExecArray;
  return { token: match[0], done: match.groups?.end !== undefined || match[0].length < bytes.length };
}

/** Whether these bytes, which came after the wait was over, still read as the rest of a sequence and not as typing. */
function isLateRest(start: string, bytes: string): boolean {
  if (start === ESCAPE) return /^(?:\[|O[A-DP-S]|\]\d|P[\d>]|\\)/.test(bytes);
  return MOUSE_REPORT_OR_START.test(start + bytes);
}

/** Turns what a terminal sends into keys and mouse events, however it is cut into chunks. */
export class InputDecoder {
  readonly #emit: (input: Input) => void;
  #unfinished = '';
  /** The wait for the rest of `#unfinished` is over, and it has been acted on. */
  #expired = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(emit: (input: Input) => void) {
    this.#emit = emit;
  }

  write(chunk: Buffer): void {
    clearTimeout(this.#timer);
    let bytes = chunk.toString('latin1');
    if (!this.#expired || isLateRest(this.#unfinished, bytes)) bytes = this.#unfinished + bytes;
    while (bytes) {
      const { token, done } = firstToken(bytes);
      if (!done) break;
      bytes = bytes.slice(token.length);
      this.#accept(token);
    }
    // The two ends are enough to find where an endless sequence stops.
    this.#unfinished =
      bytes.length > 2 * KEPT_BYTES ? bytes.slice(0, KEPT_BYTES) + bytes.slice(-KEPT_BYTES) : bytes;
    this.#expired = false;
    if (bytes)
      this.#timer = setTimeout(
        () => this.#expire(),
        PERHAPS_A_KEY.test(bytes) ? KEY_WAIT_MS : SEQUENCE_WAIT_MS,
      );
  }

  #expire(): void {
    this.#expired = true;
    if (this.#unfinished === ESCAPE) this.#accept(ESCAPE);
  }

  #accept(token: string): void {
    const input = readInput(token);
    if (input) this.#emit(input);
  }
}
