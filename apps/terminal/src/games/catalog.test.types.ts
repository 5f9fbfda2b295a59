// The type check runs this file: each line that expects an error fails it once the line compiles.
import type { PairsTypes } from '@noggin/core/pairs';
import { pairs } from './pairs/index.ts';
import { starblind } from './starblind/index.ts';
import type { TerminalGame } from './terminal-game.ts';

pairs satisfies TerminalGame<PairsTypes>;

// @ts-expect-error One game can't stand for another.
starblind satisfies TerminalGame<PairsTypes>;

// @ts-expect-error A view can't be given to another game.
({ ...pairs, loadView: starblind.loadView }) satisfies TerminalGame<PairsTypes>;

// @ts-expect-error Line mode's extras can't be given to another game.
({ ...pairs, lines: starblind.lines }) satisfies TerminalGame<PairsTypes>;
