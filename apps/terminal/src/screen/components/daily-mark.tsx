import type { Style } from '@noggin/canvas/capabilities';
import type { DailyState } from '@noggin/core/daily/status';
import type { ReactNode } from 'react';
import { Styled } from './styled.tsx';

const MARKS: Readonly<Record<DailyState, readonly [string, Style]>> = {
  new: ['○', { tone: 'orange' }],
  started: ['●', { tone: 'orange' }],
  done: ['√', { tone: 'green', bold: true }],
  spent: ['×', { dim: true }],
};

/** The state of a daily deal in one character. */
export function DailyMark({ state }: { readonly state: DailyState }): ReactNode {
  const [symbol, style] = MARKS[state];
  return <Styled {...style}>{symbol}</Styled>;
}
