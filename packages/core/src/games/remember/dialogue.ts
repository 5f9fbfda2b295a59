import type { Dialogue } from '../../definition/dialogue.ts';
import { tileName } from './names.ts';
import type { RememberTypes, RememberView } from './types.ts';
import type { RememberWords } from './words/en.ts';

function lastTile({ grid }: RememberView): string {
  return tileName(grid ** 2 - 1, grid);
}

export function dialogue({ lines }: RememberWords): Dialogue<RememberTypes> {
  return {
    instructions: (view) => lines.instructions(lastTile(view)),

    prompt: ({ length, taps }) => lines.prompt(length - taps),

    parse(line, view, sinceMoveMs) {
      const names = Array.from({ length: view.grid ** 2 }, (_, tile) => tileName(tile, view.grid));
      const typed = line.match(/[a-z]\d+|[^\s,.]+/gi) ?? [];
      const stray = typed.find((name) => !names.includes(name.toUpperCase()));
      if (stray) return { refused: lines.notATile(stray, lastTile(view)) };
      const wanted = view.length - view.taps;
      if (typed.length !== wanted) return { refused: lines.wrongLength(wanted, typed.length) };
      const ms = Math.round(sinceMoveMs / wanted);
      return typed.map((name) => ({ type: 'tap', tile: names.indexOf(name.toUpperCase()), ms, typed: true }));
    },

    questions: [
      { ...lines.board, answer: (view) => [lines.tiles(lastTile(view))] },
      { ...lines.scores, answer: ({ score, lives }) => [lines.pointsAndLives(score, lives)] },
    ],
  };
}
