import { stripVTControlCharacters } from 'node:util';
import { printable } from '@noggin/core/common/errors';

/** In characters, both for a whole run on the terminal and for one strategy's game in a log. */
const OUTPUT_LIMIT = 20_000;

/** By the move's number, from 1. */
export type Printed = Record<number, string>;

function forTerminal(text: string): string {
  return stripVTControlCharacters(text).replaceAll('\t', '  ').split(/\r?\n/).map(printable).join('\n');
}

/** Passes on the start of a strategy's debug output, made safe for a terminal, and drops the rest. */
export function limitOutput(write: (text: string) => void): (text: string) => void {
  let left = OUTPUT_LIMIT;
  return (text) => {
    if (left <= 0) return;
    const shown = forTerminal(text.slice(0, left));
    left -= text.length;
    write(left > 0 ? shown : `${shown}\n(Further output from strategies is not shown.)\n`);
  };
}

/** The start of what one strategy printed in one game. */
export class GameOutput {
  readonly printed: Printed = {};
  #left = OUTPUT_LIMIT;

  add(move: number, text: string): void {
    if (this.#left < 0) return;
    const kept = text.slice(0, this.#left);
    this.#left -= text.length;
    const notice = this.#left < 0 ? '\n(The rest of its output in this game was not kept.)' : '';
    this.printed[move] = (this.printed[move] ?? '') + forTerminal(kept) + notice;
  }
}
