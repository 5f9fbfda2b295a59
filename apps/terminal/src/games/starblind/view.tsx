import type { StarBlindTypes } from '@noggin/core/starblind';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../../screen/app-context.ts';
import { Picture } from '../../screen/components/picture.tsx';
import type { GameView, SceneProps, TableProps } from '../game-view.ts';
import { drawPalette, drawSlots } from './draft.ts';
import { drawExample, drawHistory, drawPrimer } from './history.ts';
import { MARGIN, STAR_PITCH } from './stars.ts';
import type { StarBlindWords } from './words/en.ts';

const FEEDBACK_WIDTH = 18;
/** The boxes of the next guess, the palette, and the gap above each. */
const INPUT_ROWS = 6;

export function starblindView(words: StarBlindWords): GameView<StarBlindTypes> {
  function Table({ scene, size, scroll, dispatch }: TableProps<StarBlindTypes>): ReactNode {
    const { capabilities } = useAppContext();
    const rowWidth = MARGIN + scene.draft.length * (STAR_PITCH.wide + 2) + FEEDBACK_WIDTH + 4;
    const width = Math.min(size.width, Math.max(rowWidth, scene.palette.length * 8 + 6));
    const height = Math.min(size.height - INPUT_ROWS - 1, 25);
    const ruledOut = scene.palette.filter((star) => star.ruledOut).map(({ letter }) => letter);
    const { repeated } = scene;
    const options = { size: { width, height }, wide: true, scroll, ruledOut, repeated, capabilities, words };
    const rows = scene.rows.map((row) => ({ ...row, possible: undefined }));
    return (
      <Box flexDirection="column" marginBottom={1}>
        <Picture canvas={rows.length ? drawHistory(rows, options) : drawPrimer(options)} />
        <Box marginY={1}>
          <Picture canvas={drawSlots(scene, width)} onPick={(index) => dispatch({ type: 'point', index })} />
        </Box>
        <Picture
          canvas={drawPalette(scene, width, words)}
          onPick={(index) => dispatch({ type: 'color', letter: scene.palette[index]?.letter ?? '' })}
        />
      </Box>
    );
  }

  function Recap({ scene: { draft, rows }, size, scroll }: SceneProps<StarBlindTypes>): ReactNode {
    const { capabilities } = useAppContext();
    const wide = draft.length <= 5;
    const pitch = wide ? STAR_PITCH.wide : STAR_PITCH.narrow;
    const width = Math.min(size.width, MARGIN + draft.length * (pitch + 2) + FEEDBACK_WIDTH + 14);
    const spaced = 2 * rows.length - 1;
    const height = spaced <= size.height ? spaced : Math.min(size.height, rows.length);
    return (
      <Picture canvas={drawHistory(rows, { size: { width, height }, wide, scroll, capabilities, words })} />
    );
  }

  return {
    Table,
    Recap,
    example: (scene, capabilities) => drawExample(scene, capabilities, words),
    help: words.help,
    legend: ({ palette }) => [
      { keys: palette.map(({ letter }) => letter).join(''), action: words.legend.add },
      { key: 'Backspace', action: words.legend.erase },
      { key: 'Enter', action: words.legend.guess },
      { key: 'X', action: words.legend.ruleOut },
      { key: 'H', action: words.legend.hint },
      { keys: words.keys.arrows, action: words.legend.change },
    ],
    aliases: { WheelUp: 'PageUp', WheelDown: 'PageDown', RightClick: 'Backspace' },
  };
}
