import { printable } from '@noggin/core/common/errors';

const SHOWN_LENGTH = 20_000;

/** Passes on the start of a strategy's debug output, made safe for a terminal, and drops the rest. */
export function limitOutput(write: (text: string) => void): (text: string) => void {
  let left = SHOWN_LENGTH;
  return (text) => {
    if (left <= 0) return;
    const shown = text.slice(0, left).replaceAll('\t', '  ').split(/\r?\n/).map(printable).join('\n');
    left -= text.length;
    write(left > 0 ? shown : `${shown}\n(Further output from strategies is not shown.)\n`);
  };
}
