import type { GameTypes } from '@noggin/core';
import { createContext, useContext, useSyncExternalStore } from 'react';
import type { Hotspots } from './hotspots.ts';
import type { Shell } from './shell.ts';

export interface AppProps {
  readonly shell: Shell;
  readonly hotspots: Hotspots;
}

export const AppContext = createContext<AppProps | undefined>(undefined);

export function useApp(): AppProps {
  return useContext(AppContext) as AppProps;
}

/** Sends intents to the game on show. */
export function useDispatch<T extends GameTypes>(): (intent: T['intent']) => void {
  const { session } = useApp().shell;
  return (intent) => session.dispatch(intent);
}

/** The one link from the session to React: the component draws again whenever anything in it changes. */
export function useSession(shell: Shell): Shell['session'] {
  useSyncExternalStore(shell.subscribe, () => shell.version);
  return shell.session;
}
