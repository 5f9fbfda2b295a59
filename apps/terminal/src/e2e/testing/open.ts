import { TestTerminal } from '@noggin/testing/terminal';
import { onTestFinished } from 'vitest';

/** `noggin` in a terminal that is closed after the test. */
export function open(args, options) {
  const terminal = new TestTerminal(
    typeof args === 'string' ? args.split(' ').filter(Boolean) : args,
    options,
  );
  onTestFinished(() => terminal.close());
  return terminal;
}
