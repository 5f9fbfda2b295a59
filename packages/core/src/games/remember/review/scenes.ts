// A replay stops at each sequence and at each tap. The tiles bear their places in the sequence, so nothing has to be remembered.
import type { Reviewer } from '../../../definition/review.ts';
import type { Applied } from '../../../definition/rules.ts';
import { tileName } from '../names.ts';
import { scene } from '../scene.ts';
import type { RememberState, RememberTypes } from '../types.ts';
import type { RememberWords } from '../words/en.ts';
import type { ReviewWords } from '../words/en-review.ts';

/** How strongly the tile that was tapped stays lit. */
const LASTING_ECHO = 0.6;

function caption(
  { round, sequence, deals }: RememberState,
  move: RememberTypes['move'] | undefined,
  { captions }: ReviewWords,
): string {
  const { grid, length, taps, mistake } = round;
  const name = (tile: number): string => tileName(tile, grid);
  if (!deals) return captions.start(grid);
  if (move?.type !== 'tap') return captions.shown(deals, sequence.map(name));
  if (mistake) return captions.wrong(taps + 1, length, name(mistake.picked), name(mistake.expected));
  return captions.right(taps, length, name(move.tile), move.typed === true ? undefined : move.ms);
}

export function replayScenes(words: RememberWords): Pick<Reviewer<RememberTypes>, 'scene' | 'isStop'> {
  return {
    isStop: ({ moves }, index) => ['show', 'tap'].includes(moves[index - 1]?.type ?? ''),

    scene({ moves, steps }, index, motion) {
      const { state } = steps[index] as Applied<RememberTypes>;
      const move = moves[index - 1];
      const tapped = move?.type === 'tap' && !state.round.mistake ? move.tile : undefined;
      const drawn = scene(state.round, { cursor: 0 }, motion, words);
      const tiles = drawn.tiles.map((drawnTile, tile) => ({
        ...drawnTile,
        key: undefined,
        order: state.sequence.flatMap((each, step) => (each === tile ? step + 1 : [])).join(' ') || undefined,
        echo: tile === tapped ? Math.max(drawnTile.echo, LASTING_ECHO) : 0,
      }));
      return { ...drawn, tiles, cursor: undefined, status: caption(state, move, words.review) };
    },
  };
}
