import { wrapWords } from '@noggin/core/common/text';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useApp } from '../context.ts';
import { Clickable } from './clickable.tsx';
import { Styled } from './styled.tsx';

export type Legend = readonly (readonly [keys: string, action: string])[];

interface FrameProps {
  /** Without one, the body has the top row too. */
  readonly title?: string | undefined;
  /** At the right of the title. */
  readonly aside?: string | undefined;
  readonly status?: string;
  readonly keys: Legend;
  /** Keys that always show, at the right. */
  readonly exits: Legend;
  readonly children: ReactNode;
}

const KEY_GAP = 2;
const MESSAGE_ROWS = 4;

/** The key that a click on a legend's entry stands for, if it names only one. */
function keyNamed(name: string): string | undefined {
  if (name.length === 1 || ['Enter', 'Backspace', 'Delete'].includes(name)) return name;
  return name === 'Esc' ? 'Escape' : undefined;
}

function legendWidth(legend: Legend): number {
  return legend.reduce((width, [keys, action]) => width + keys.length + action.length + 1 + KEY_GAP, 0);
}

export function Keys({ legend }: { readonly legend: Legend }): ReactNode {
  const { shell } = useApp();
  return (
    <Box columnGap={KEY_GAP} flexWrap="wrap">
      {legend.map(([keys, action]) => (
        <Clickable key={keys} onClick={() => shell.press(keyNamed(keys) ?? '')}>
          <Styled bold>{keys}</Styled>
          <Styled dim>{` ${action}`}</Styled>
        </Clickable>
      ))}
    </Box>
  );
}

/** What every screen has: a title, a body that comes in from the top, a status line and its keys. */
export function Frame({ title, aside = '', status = '', keys, exits, children }: FrameProps): ReactNode {
  const { size, session, message } = useApp().shell;
  // A message may take rows from the body, since its cause often stands at its end.
  const lines = message
    ? wrapWords(message, size.width).slice(0, MESSAGE_ROWS)
    : [status || (session.environment.archive.notices.at(-1) ?? '')];
  const height = size.height - (title ? 2 : 1) - lines.length;
  const shown = keys.filter(
    (_, index) => legendWidth([...keys.slice(0, index + 1), ...exits]) <= size.width + KEY_GAP,
  );
  return (
    <Box flexDirection="column" width={size.width}>
      {title && (
        <Box justifyContent="space-between" paddingX={1}>
          <Styled bold>{title}</Styled>
          <Styled>{aside}</Styled>
        </Box>
      )}
      <Box height={height} flexShrink={0}>
        <Box height={Math.round(height * session.entrance)} overflowY="hidden">
          <Box
            width={size.width}
            height={height}
            flexDirection="column"
            alignItems="center"
            justifyContent="center"
          >
            {children}
          </Box>
        </Box>
      </Box>
      {lines.map((line) => (
        <Box key={line} height={1} justifyContent="center">
          <Styled bold>{line}</Styled>
        </Box>
      ))}
      <Box justifyContent="space-between">
        <Keys legend={shown} />
        <Keys legend={exits} />
      </Box>
    </Box>
  );
}
