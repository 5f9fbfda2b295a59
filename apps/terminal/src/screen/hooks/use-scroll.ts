import { useEffect, useState } from 'react';
import { useAppContext } from '../app-context.ts';

interface Scroll {
  /** How many pages the player has gone back. A move returns to the latest. */
  readonly pages: number;
  /** Returns whether the key was for scrolling. */
  press(key: string): boolean;
}

export function useScroll(): Scroll {
  const { session } = useAppContext();
  const [pages, setPages] = useState(0);
  useEffect(() => session.subscribe((played) => played && setPages(0)), [session]);
  return {
    pages,
    press(key) {
      if (key !== 'PageUp' && key !== 'PageDown') return false;
      setPages((before) => Math.max(0, before + (key === 'PageUp' ? 1 : -1)));
      return true;
    },
  };
}
