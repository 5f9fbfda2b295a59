import { msUntilTomorrow } from '@noggin/core/daily/calendar';
import { useEffect, useState } from 'react';
import { useAppContext } from '../app-context.ts';

/** A timer stands still while the computer sleeps, so none is set for longer than this. */
const LONGEST_WAIT_MS = 60_000;

/** Today's date. The component renders again when it changes. */
export function useToday(): string {
  const { session } = useAppContext();
  const [, setSeen] = useState(session.today);
  useEffect(() => {
    const { clock, date } = session.environment;
    let cancel: () => void;
    function watch(): void {
      setSeen(session.today);
      cancel = clock.after(Math.min(LONGEST_WAIT_MS, msUntilTomorrow(date())), watch);
    }
    watch();
    return () => cancel();
  }, [session]);
  return session.today;
}
