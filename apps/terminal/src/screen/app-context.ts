import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { Session } from '@noggin/core/session';
import { createContext, useContext } from 'react';
import type { Words } from '../words/en.ts';
import type { InputRouter } from './input/router.ts';
import type { Size } from './size.ts';
import type { Terminal } from './terminal.ts';

/** What any component may need. */
export interface AppContextValue {
  readonly session: Session;
  readonly capabilities: TerminalCapabilities;
  readonly words: Words;
  readonly router: InputRouter;
  readonly terminal: Terminal;
  /** The room for a whole screen. */
  readonly size: Size;
  /** What stands in the status line until the next key, click or move. It is mostly empty. */
  readonly message: string;
}

export const AppContext = createContext<AppContextValue | undefined>(undefined);

export function useAppContext(): AppContextValue {
  return useContext(AppContext) as AppContextValue;
}
