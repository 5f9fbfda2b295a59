import { textWidth } from '@noggin/canvas';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Words } from '../../words/en.ts';
import { useAppContext } from '../app-context.ts';
import { keyLabel, type Legend } from '../legend.ts';
import { Clickable } from './clickable.tsx';
import { Styled } from './styled.tsx';

const GAP = 2;

interface KeysProps {
  readonly legend: Legend;
  onKey(key: string): void;
}

/** The columns that a legend takes in one row. */
export function legendWidth(legend: Legend, words: Words): number {
  return legend.reduce(
    (width, entry) => width + GAP + textWidth(keyLabel(entry, words)) + 1 + textWidth(entry.action),
    -GAP,
  );
}

/** A legend, in which a click on a key presses it. */
export function Keys({ legend, onKey }: KeysProps): ReactNode {
  const { words } = useAppContext();
  return (
    <Box columnGap={GAP} flexWrap="wrap">
      {legend.map((entry) => {
        const fill = 'key' in entry && entry.highlighted ? 'purple' : undefined;
        return (
          <Clickable key={keyLabel(entry, words)} onClick={() => 'key' in entry && onKey(entry.key)}>
            <Styled bold fill={fill}>
              {keyLabel(entry, words)}
            </Styled>
            <Styled dim={!fill} fill={fill}>{` ${entry.action}`}</Styled>
          </Clickable>
        );
      })}
    </Box>
  );
}
