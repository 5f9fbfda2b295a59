import type { Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { GameTypes, Layout } from '@noggin/core';
import type { ReactNode } from 'react';
import type { Legend } from '../screen/legend.ts';
import type { Size } from '../screen/size.ts';

export interface SceneProps<T extends GameTypes> {
  readonly scene: T['scene'];
  /** The room that there is to draw in. */
  readonly size: Size;
  /** How many pages the player has scrolled back. */
  readonly scroll: number;
}

export interface TableProps<T extends GameTypes> extends SceneProps<T> {
  readonly dispatch: (intent: T['intent']) => void;
}

/**
 * How one game looks on the full screen.
 * Its functions are properties, because TypeScript checks the parameters of methods too loosely to tell games apart.
 */
export interface GameView<T extends GameTypes = GameTypes> {
  readonly Table: (props: TableProps<T>) => ReactNode;
  /** How a review shows a position, where the table's controls would be in the way. */
  readonly Position?: (props: SceneProps<T>) => ReactNode;
  /** The rows that a position can't do without, where a review's text must give way. */
  readonly leastRows?: (scene: T['scene']) => number;
  /** What the result screen shows above the standings. */
  readonly Recap?: (props: SceneProps<T>) => ReactNode;
  /** Where a table of this size draws its cards or cells, for the arrow keys. */
  readonly layout?: (scene: T['scene'], size: Size) => Layout;
  /** The keys for the bottom row, in place of the game's own legend. */
  readonly legend?: (scene: T['scene']) => Legend;
  /** Keys and mouse buttons that only a terminal has, each with the key that it stands for. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** The help's worked picture, in at most 9 rows and 46 columns. */
  readonly example?: (scene: T['scene'], capabilities: TerminalCapabilities) => Canvas;
  /** Paragraphs that follow the game's rules in the help, such as what the mouse does. */
  readonly help?: readonly string[];
  /** The table takes the title's row too, and shows the title itself. */
  readonly ownTitle?: boolean;
}
