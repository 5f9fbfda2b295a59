import type { Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import { boardLayout } from '@noggin/core/games/ingenious/geometry';
import type { IngeniousScene, IngeniousTypes, SeatScene } from '@noggin/core/ingenious';
import {
  type BoardScale,
  boardSize,
  boardText,
  handText,
  lastTurnsText,
  scoreTableText,
  scoreText,
} from '@noggin/ingenious-pictures/text';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Picture } from '../components/picture.tsx';
import { Styled } from '../components/styled.tsx';
import { useApp, useDispatch } from '../context.ts';
import type { Size } from '../shell.ts';
import type { GameView, SceneProps } from './game-view.ts';

const PANEL = { least: 27, most: 40 };
const GUTTER = 1;
const TRACK_ROWS = 7;
/** The title, the hand with a gap above it, and two lines of words. */
const OTHER_ROWS = 7;

function chooseScale(
  players: number,
  { width, height }: Size,
  { colors, ascii }: TerminalCapabilities,
): BoardScale {
  const scales: BoardScale[] = colors && !ascii ? ['shaped', 'joined', 'wide'] : ['joined', 'wide'];
  const fits = (scale: BoardScale): boolean =>
    boardSize(players, scale).width + GUTTER + PANEL.least <= width &&
    boardSize(players, scale).height <= height;
  return scales.find(fits) ?? 'tight';
}

/** Everyone's tracks where they fit. Otherwise a table of all scores, the latest turns and, with room, the own tracks. */
function Scores({ scene: { seats, seat }, size: { width, height } }: SceneProps<IngeniousScene>): ReactNode {
  const { capabilities } = useApp().shell;
  const tracks = (each: SeatScene): Canvas => scoreText(each, width, capabilities);
  const rows = (parts: Canvas[]): number => parts.reduce((sum, part) => sum + part.height, 0);
  const compact = (): Canvas[] => {
    const table = [scoreTableText(seats, width, capabilities), lastTurnsText(seats, width, capabilities)];
    return rows(table) + TRACK_ROWS <= height ? [...table, tracks(seats[seat] as SeatScene)] : table;
  };
  const parts = seats.length * TRACK_ROWS <= height ? seats.map(tracks) : compact();
  return (
    <Box flexDirection="column" rowGap={rows(parts) + parts.length - 1 <= height ? 1 : 0}>
      {parts.map((canvas, index) => (
        <Picture key={index} canvas={canvas} />
      ))}
    </Box>
  );
}

function Table({ scene, size }: SceneProps<IngeniousScene>): ReactNode {
  const { capabilities, session } = useApp().shell;
  const dispatch = useDispatch<IngeniousTypes>();
  const board = boardText(scene.board, chooseScale(scene.board.players, size, capabilities), capabilities);
  const width = Math.max(PANEL.least, Math.min(PANEL.most, size.width - board.width - 3 * GUTTER));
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
          <Styled bold>Ingenious</Styled>
          {scene.bonus > 0 && <Styled bold inverse>{` Bonus ${scene.bonus} `}</Styled>}
          {!scene.bonus && session.practice && <Styled>Practice</Styled>}
          <Styled dim>{`Bag ${scene.bagSize}`}</Styled>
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

/** The final scores, and the board too where there is room. */
function Review({ scene: { board, seats }, size }: SceneProps<IngeniousScene>): ReactNode {
  const { capabilities } = useApp().shell;
  const drawn = boardText(
    board,
    chooseScale(board.players, { ...size, width: size.width - 6 }, capabilities),
    capabilities,
  );
  if (size.height <= seats.length) return undefined;
  return (
    <Box columnGap={3} alignItems="center">
      {drawn.height <= size.height && <Picture canvas={drawn} />}
      <Picture canvas={scoreTableText(seats, PANEL.least + 4, capabilities)} />
    </Box>
  );
}

export const ingeniousView: GameView<IngeniousScene> = {
  Table,
  Review,
  layout: ({ board }) => boardLayout(board.players, 'rows'),
  keys({ step }) {
    if (step === 'swap')
      return [
        ['Y', 'swap'],
        ['N', 'keep'],
        ['H', 'hint'],
        ['U', 'undo'],
      ];
    if (step === 'uncover')
      return [
        ['Enter', 'show my hand'],
        ['U', 'undo'],
      ];
    return [
      ['1-6', 'tile'],
      ['←↑↓→', 'move'],
      ['R', 'turn'],
      ['Enter', 'place'],
      ['H', 'hint'],
      ['U', 'undo'],
      ['F', 'flip'],
    ];
  },
  aliases: { Tab: 't', RightClick: 'r', WheelDown: 'r', WheelUp: 'e' },
  help: [
    '[ ] is your tile, · · what it scores from, ( ) a start cell, ‹ › a new tile, ? a hint. Right-click or the wheel rotates.',
  ],
  ownTitle: true,
};
