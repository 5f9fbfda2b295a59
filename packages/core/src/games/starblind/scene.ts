import { memoize } from '../../common/values.ts';
import type { Clip, Motion } from '../../presenter/clips.ts';
import { tween } from '../../timeline/timeline.ts';
import { type Clue, colorName, palette, type StarColor } from './code.ts';
import { describeFeedback } from './text.ts';
import type { StarBlindControls, StarBlindTypes, StarBlindView } from './types.ts';

const BAR_MS = 130;

export interface Star {
  readonly letter: string;
  readonly color: StarColor;
}

export interface GuessRow {
  readonly stars: readonly Star[];
  /** The bars that have appeared so far. */
  readonly bars: readonly ('green' | 'yellow')[];
  /** The feedback written out. */
  readonly text: string;
  /** How many codes were still possible after it. Only at the end, and only where that could be counted. */
  readonly possible: number | undefined;
}

export interface StarBlindScene {
  readonly status: string;
  readonly rows: readonly GuessRow[];
  readonly draft: readonly (Star | undefined)[];
  readonly cursor: number;
  readonly palette: readonly Star[];
  readonly secret: readonly Star[] | undefined;
}

function star(letter: string): Star {
  return { letter, color: colorName(letter) };
}

function bars({ green, yellow }: Clue): GuessRow['bars'] {
  return [...Array(green).fill('green'), ...Array(yellow).fill('yellow')];
}

/** A scene is made for every frame, and a long game has thousands of rows that never change. */
const rowOf = memoize(
  (clue: Clue): GuessRow => ({
    stars: [...clue.guess].map(star),
    bars: bars(clue),
    text: describeFeedback(clue),
    possible: undefined,
  }),
);

const rowsOf = memoize(({ clues, secret, possible }: StarBlindView): readonly GuessRow[] =>
  clues.map((clue, index) => {
    const count = clue.guess !== secret && possible?.[index];
    return count ? { ...rowOf(clue), possible: count } : rowOf(clue);
  }),
);

export function animate({ clue }: StarBlindTypes['event']): Clip[] {
  const count = clue.green + clue.yellow;
  return [{ key: 'bars', timeline: tween({ from: 0, to: count, duration: count * BAR_MS }) }];
}

function status({ clues, limit, secret }: StarBlindView, { draft }: StarBlindControls): string {
  if (secret) return secret === clues.at(-1)?.guess ? 'You cracked the code!' : 'Out of guesses.';
  const next = draft.includes('') ? `choose ${draft.length} stars` : 'ready when you are';
  return `Guess ${clues.length + 1}${limit ? ` of ${limit}` : ''}: ${next}.`;
}

export function scene(view: StarBlindView, controls: StarBlindControls, motion: Motion): StarBlindScene {
  const rows = rowsOf(view);
  const last = rows.at(-1);
  const appeared = motion('bars');
  return {
    status: status(view, controls),
    rows:
      last && appeared !== undefined ? rows.with(-1, { ...last, bars: last.bars.slice(0, appeared) }) : rows,
    draft: controls.draft.map((letter) => (letter ? star(letter) : undefined)),
    cursor: controls.cursor,
    palette: palette(view).map(star),
    secret: view.secret ? [...view.secret].map(star) : undefined,
  };
}
