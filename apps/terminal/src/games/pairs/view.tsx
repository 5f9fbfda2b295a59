import type { PairsTypes } from '@noggin/core/pairs';
import type { ReactNode } from 'react';
import { useAppContext } from '../../screen/app-context.ts';
import { Picture } from '../../screen/components/picture.tsx';
import type { GameView, TableProps } from '../game-view.ts';
import { drawTable, spreadFor } from './table.ts';
import type { PairsWords } from './words/en.ts';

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
    layout: (scene, size) => spreadFor(scene, size).layout,
    aliases: { RightClick: 'c' },
  };
}
