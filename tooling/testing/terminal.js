import { spawn } from '@lydell/node-pty';
import unicode from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { cleanEnv, NOGGIN, root, until } from './command.js';

export const KEYS = {
  up: '\u001B[A',
  down: '\u001B[B',
  right: '\u001B[C',
  left: '\u001B[D',
  escape: '\u001B',
};

/** A program in a real pseudo-terminal, with an emulator that holds its screen. */
export class TestTerminal {
  /** Everything that the program wrote. */
  raw = '';
  /** @type {{ exitCode: number, signal?: number } | undefined} */
  exit;

  /**
   * @param {string[]} args
   * @param {{ columns?: number, rows?: number, env?: Record<string, string | undefined>, program?: string[] }} [options]
   */
  constructor(args, { columns = 80, rows = 24, env, program = [process.execPath, NOGGIN] } = {}) {
    const [file = '', ...first] = program;
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.emulator.loadAddon(new unicode.Unicode11Addon());
    this.emulator.unicode.activeVersion = '11';
    this.startedAt = performance.now();
    this.pty = spawn(file, [...first, ...args], {
      cols: columns,
      rows,
      cwd: root,
      env: cleanEnv({ TERM: 'xterm-256color', ...env }),
    });
    this.pty.onData((data) => {
      this.raw += data;
      this.emulator.write(data);
    });
    this.pty.onExit((exit) =>
      this.emulator.write('', () => {
        this.exit = exit;
      }),
    );
  }

  get lines() {
    const buffer = this.emulator.buffer.active;
    return Array.from(
      { length: this.emulator.rows },
      (_, row) => buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? '',
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  /** @param {string} keys */
  type(keys) {
    this.pty.write(keys);
  }

  /**
   * Waits until a whole frame shows some text.
   * @param {string | RegExp} wanted
   */
  async see(wanted) {
    const shown = () => (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text));
    await until(
      () => !this.emulator.modes.synchronizedOutputMode && shown(),
      () => `${wanted} on this screen:\n${this.text}`,
    );
    return this.text;
  }

  /**
   * Clicks on the first place where a text of single-width characters stands.
   * @param {string} text
   */
  async click(text) {
    await this.see(text);
    const row = this.lines.findIndex((line) => line.includes(text));
    const place = `${(this.lines[row]?.indexOf(text) ?? 0) + 1};${row + 1}`;
    this.type(`\u001B[<35;${place}M\u001B[<0;${place}M\u001B[<0;${place}m`);
  }

  /** @param {number} columns @param {number} rows */
  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  async close() {
    if (!this.exit) this.pty.kill('SIGKILL');
    await until(() => this.exit);
  }
}
