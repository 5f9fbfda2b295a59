import type { Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import { boardLayout } from '@noggin/core/games/ingenious/geometry';
import type { IngeniousScene, IngeniousTypes } from '@noggin/core/ingenious';
import {
  type BoardScale,
  boardSize,
  boardText,
  handText,
  scoreTableText,
} from '@noggin/ingenious-pictures/text';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../../screen/app-context.ts';
import { Picture } from '../../screen/components/picture.tsx';
import { Styled } from '../../screen/components/styled.tsx';
import type { Size } from '../../screen/size.ts';
import type { GameView, SceneProps, TableProps } from '../game-view.ts';
import { legendFor } from './legend.ts';
import { Scores } from './scores.tsx';
import type { IngeniousWords } from './words/en.ts';

const PANEL_WIDTH = { least: 27, most: 40 };
const GUTTER = 1;
/** The panel's rows beside the scores: the title, the hand with a gap above it, and two lines of words. */
const OTHER_ROWS = 7;

/** The board at the largest scale that leaves room for the panel. */
function drawBoard({ board }: IngeniousScene, room: Size, capabilities: TerminalCapabilities): Canvas {
  const { colors, ascii } = capabilities;
  const scales: BoardScale[] = colors && !ascii ? ['shaped', 'joined', 'wide'] : ['joined', 'wide'];
  const fits = (scale: BoardScale): boolean => {
    const { width, height } = boardSize(board.players, scale);
    return width + GUTTER + PANEL_WIDTH.least <= room.width && height <= room.height;
  };
  return boardText(board, scales.find(fits) ?? 'tight', capabilities);
}

/** The final scores, and the board too where there is room. */
function Review({ scene, size }: SceneProps<IngeniousTypes>): ReactNode {
  const { capabilities } = useAppContext();
  if (size.height <= scene.seats.length) return undefined;
  const board = drawBoard(scene, { ...size, width: size.width - 6 }, capabilities);
  return (
    <Box columnGap={3} alignItems="center">
      {board.height <= size.height && <Picture canvas={board} />}
      <Picture canvas={scoreTableText(scene.seats, PANEL_WIDTH.least + 4, capabilities)} />
    </Box>
  );
}

export function ingeniousView(words: IngeniousWords): GameView<IngeniousTypes> {
  function Table({ scene, size, dispatch }: TableProps<IngeniousTypes>): ReactNode {
    const { capabilities, session } = useAppContext();
    const board = drawBoard(scene, size, capabilities);
    const width = Math.max(
      PANEL_WIDTH.least,
      Math.min(PANEL_WIDTH.most, size.width - board.width - 3 * GUTTER),
    );
    const { preview } = scene.board;
    return (
      <Box columnGap={Math.min(6, size.width - board.width - width)} alignItems="center">
        <Picture
          canvas={board}
          onPick={(index) => dispatch({ type: 'pick', index })}
          onHover={(index) => dispatch({ type: 'hover', index })}
        />
        <Box flexDirection="column" width={width}>
          <Box justifyContent="space-between">
            <Styled bold>{words.title}</Styled>
            {scene.bonus > 0 && <Styled bold inverse>{` ${words.bonus(scene.bonus)} `}</Styled>}
            {!scene.bonus && session.practice && <Styled>{words.practice}</Styled>}
            <Styled dim>{words.bag(scene.bagSize)}</Styled>
          </Box>
          <Scores scene={scene} size={{ width, height: size.height - OTHER_ROWS }} />
          <Box marginTop={1}>
            <Picture
              canvas={handText(scene.hand, scene.selected, width, capabilities)}
              onPick={(tile) => dispatch({ type: 'choose', tile })}
            />
          </Box>
          <Box height={2} overflowY="hidden" alignItems={preview?.fits ? 'flex-end' : 'flex-start'}>
            <Styled wrap bold={preview?.fits}>
              {preview?.text ?? ''}
            </Styled>
          </Box>
        </Box>
      </Box>
    );
  }

  return {
    Table,
    Review,
    layout: ({ board }) => boardLayout(board.players, 'rows'),
    legend: (scene) => legendFor(scene, words),
    aliases: { Tab: 't', RightClick: 'r', WheelDown: 'r', WheelUp: 'e' },
    help: words.help,
    ownTitle: true,
  };
}
