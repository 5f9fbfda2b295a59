import type { GameTypes, Layout } from '@noggin/core';
import type { ReactNode } from 'react';
import type { Legend } from '../components/frame.tsx';
import type { Size } from '../shell.ts';

export interface SceneProps<Scene> {
  readonly scene: Scene;
  /** The room there is. */
  readonly size: Size;
}

/** How one game looks in the terminal. */
export interface GameView<Scene = GameTypes['scene']> {
  Table(props: SceneProps<Scene>): ReactNode;
  /** What the result screen shows above the standings. */
  Review?(props: SceneProps<Scene>): ReactNode;
  /** Where its cards or cells are drawn in a frame of this size, for the arrow keys. */
  layout?(scene: Scene, frame: Size): Layout;
  /** The keys for a moment in which the usual ones don't apply. */
  keys?(scene: Scene): Legend | undefined;
  /** Keys and mouse buttons that only a terminal has, each with the key that it stands for. */
  readonly aliases?: Readonly<Record<string, string>>;
  readonly help?: readonly string[];
  /** It needs the title's row, and names itself. */
  readonly ownTitle?: boolean;
}
