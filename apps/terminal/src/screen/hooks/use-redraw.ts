import { useApp } from 'ink';
import { useEffect } from 'react';
import type { Terminal } from '../terminal.ts';

/**
 * Draws the whole screen afresh when the terminal asks, with all state kept. Ink erases by counting the lines that it
 * wrote, which a resize makes wrong, and it wipes the scrollback if a frame is taller than the window. So Ink is
 * suspended until React has rendered at the new size, and it repaints every line when it resumes.
 */
export function useRedraw(terminal: Terminal, commit: () => void): void {
  const { suspendTerminal } = useApp();
  useEffect(() => {
    let suspended = false;
    return terminal.redraws.add(async () => {
      if (suspended) return;
      suspended = true;
      const suspension = await suspendTerminal();
      terminal.clear();
      commit();
      suspended = false;
      await suspension.resume();
    });
  }, [terminal, commit, suspendTerminal]);
}
