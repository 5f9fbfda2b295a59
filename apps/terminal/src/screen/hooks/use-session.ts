import type { Session } from '@noggin/core/session';
import { useCallback, useRef, useSyncExternalStore } from 'react';

/** The one link from the session to React: the component renders again whenever anything in the session changes. */
export function useSession(session: Session): void {
  // A session changes in place, so a count of its changes stands in for a snapshot.
  const changes = useRef(0);
  const subscribe = useCallback(
    (onChange: () => void) =>
      session.subscribe(() => {
        changes.current++;
        onChange();
      }),
    [session],
  );
  useSyncExternalStore(subscribe, () => changes.current);
}
