import type { PairsTypes } from '@noggin/core/pairs';
import type { ReactNode } from 'react';
import { useAppContext } from '../../screen/app-context.ts';
import { Picture } from '../../screen/components/picture.tsx';
import type { GameView, SceneProps, TableProps } from '../game-view.ts';
import { drawWinnings } from './piles.ts';
import { layoutFor } from './spread.ts';
import { drawExample, drawTable } from './table.ts';
import type { PairsWords } from './words/en.ts';

function Recap({ scene, size }: SceneProps<PairsTypes>): ReactNode {
  const { capabilities } = useAppContext();
  const canvas = drawWinnings(scene, size, capabilities);
  return canvas.height <= size.height && <Picture canvas={canvas} />;
}

export function pairsView(words: PairsWords): GameView<PairsTypes> {
  function Table({ scene, size, dispatch }: TableProps<PairsTypes>): ReactNode {
    const { capabilities } = useAppContext();
    return (
      <Picture
        canvas={drawTable(scene, size, capabilities, words)}
        onPick={(index) => dispatch({ type: 'pick', index })}
        onPoint={(index) => dispatch({ type: 'point', index })}
      />
    );
  }

  return {
    Table,
    Recap,
    layout: ({ cards }) => layoutFor(cards.length),
    aliases: { RightClick: 'c' },
    example: drawExample,
    help: words.help,
  };
}
