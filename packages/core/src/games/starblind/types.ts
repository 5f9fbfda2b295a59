import type { LinkedList } from '../../common/linked-list.ts';
import type { Options } from '../../definition/types.ts';
import type { Clue, CodeReason, Size } from './code.ts';
import type { StarBlindScene } from './scene-types.ts';

export interface StarBlindOptions extends Options, Size {
  /** 0 for none. */
  readonly limit: number;
  readonly secret?: string;
}

export interface StarBlindState {
  readonly options: StarBlindOptions;
  readonly secret: string;
  readonly clues: LinkedList<Clue>;
}

export interface StarBlindView extends Size {
  readonly limit: number;
  readonly clues: readonly Clue[];
  /** Only once the game is over. */
  readonly secret: string | undefined;
  /** Once the game is over, how many codes were left after each guess: `null` where they could not be counted. */
  readonly possible?: readonly (number | null)[];
}

export interface StarBlindControls {
  /** A letter for each star, or an empty string. */
  readonly draft: readonly string[];
  /** The star that the next colour goes to. After the last star it stands past the end. */
  readonly cursor: number;
  /** The letters that the player has crossed off. They are only a note, and can still be played. */
  readonly ruledOut?: readonly string[];
  /** Colours are crossed off or brought back, and not added: the next one, or each until some other input. */
  readonly marking?: 'next' | 'each' | undefined;
  /** The earlier guess that the draft repeats, once the player has been asked about it. */
  readonly repeated?: number | undefined;
  /** How often that has been asked since the last guess. */
  readonly questions?: number;
}

export interface StarBlindTypes {
  options: StarBlindOptions;
  state: StarBlindState;
  view: StarBlindView;
  move: { readonly type: 'guess'; readonly code: string };
  event: { readonly type: 'guessed'; readonly clue: Clue };
  controls: StarBlindControls;
  intent:
    | { readonly type: 'color' | 'mark'; readonly letter: string }
    | { readonly type: 'point'; readonly index: number }
    | { readonly type: 'cycle'; readonly step: number }
    /** A button that shows as pressed can stay on. A key is for one colour. */
    | { readonly type: 'marking'; readonly stays?: boolean }
    | { readonly type: 'erase' | 'submit' };
  scene: StarBlindScene;
  reason: CodeReason;
  summary: {
    readonly solved: boolean;
    readonly guesses: number;
    readonly elapsedMs: number;
    readonly secret: string;
  };
}
