import type { Canvas } from '@noggin/canvas';
import type { IngeniousScene, SeatScene } from '@noggin/core/ingenious';
import { lastTurnsText, scoreTableText, scoreText } from '@noggin/ingenious-pictures/text';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../../screen/app-context.ts';
import { Picture } from '../../screen/components/picture.tsx';
import type { Size } from '../../screen/size.ts';

/** A name, and a track for each colour. */
const TRACK_ROWS = 7;

interface ScoresProps {
  readonly scene: IngeniousScene;
  readonly size: Size;
}

/** Everyone's tracks where they fit. Otherwise a table of scores, the latest turns and, with room, the player's tracks. */
export function Scores({ scene: { seats, seat }, size: { width, height } }: ScoresProps): ReactNode {
  const { capabilities } = useAppContext();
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
