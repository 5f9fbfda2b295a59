import { fit } from '@noggin/canvas';
import { GAMES } from '@noggin/core/games/catalog';
import { boardTitle } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import { ordinal, plural } from '@noggin/core/words/en-grammar';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Clickable } from '../components/clickable.tsx';
import { Frame } from '../components/frame.tsx';
import { Styled } from '../components/styled.tsx';
import { useApp } from '../context.ts';

export function Scores(): ReactNode {
  const { shell } = useApp();
  const { boards } = shell;
  const page = shell.page % boards.length;
  const board = boards[page];
  const lines = board?.rows.map(
    ({ place, result }) =>
      `${ordinal(place).padStart(4)}  ${fit(result.name, 24)}  ${fit(result.result.text, 32)} ${en.day(result.date)}`,
  );
  return (
    <Frame
      title="Scores"
      aside={board && `Board ${page + 1} of ${boards.length}`}
      keys={[['Left Right', 'other boards']]}
      exits={[['Esc', 'back']]}
    >
      {board ? (
        <Box flexDirection="column" alignItems="center" height={15}>
          <Box>
            <Clickable onClick={() => shell.turnPage(-1, boards.length)}>
              <Styled dim>{' ‹  '}</Styled>
            </Clickable>
            <Clickable onClick={() => shell.turnPage(1, boards.length)}>
              <Styled bold>{boardTitle(board, GAMES, en)}</Styled>
              <Styled dim>{'  › '}</Styled>
            </Clickable>
          </Box>
          <Box marginBottom={1}>
            <Styled dim>{plural(board.total, 'ranked game')}</Styled>
          </Box>
          <Styled wrap>{lines?.join('\n') ?? ''}</Styled>
        </Box>
      ) : (
        <Styled>No ranked results yet. Finish a game without hints to get on a board.</Styled>
      )}
    </Frame>
  );
}
