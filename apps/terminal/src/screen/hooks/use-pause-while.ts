import type { Session } from '@noggin/core/session';
import { useEffect, useRef } from 'react';

/** Pauses a game while the condition holds, and then goes on with it. A game that was paused before stays so. */
export function usePauseWhile(session: Session, condition: boolean): void {
  const playing = session.screen === 'play';
  const pausedHere = useRef(false);
  useEffect(() => {
    if (condition && playing) {
      pausedHere.current = true;
      session.go('pause');
    } else if (!condition && pausedHere.current) {
      pausedHere.current = false;
      session.go('back');
    }
  }, [session, condition, playing]);
}
