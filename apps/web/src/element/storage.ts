import { Archive } from '@noggin/core/storage';
import { isServer } from 'lit';
import { words } from '../words/index.ts';
import { words as pageWords } from './words/index.ts';

/** Stores nothing, and says so once. Without this, each kind of read would report the browser's own error. */
class BlockedArchive extends Archive {
  override get notices(): readonly string[] {
    return [pageWords.noStorage];
  }
}

/** In a sandboxed frame, or with cookies blocked, even naming `localStorage` throws. */
function isBlocked(): boolean {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

function keysUnder(prefix: string): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

function prefixOf(storageKey: string | null | undefined): string {
  return `${storageKey || 'noggin'}:`;
}

/** A text that lasts through a reload of this tab. It is a convenience, so trouble with it goes unreported. */
export interface TabNote {
  read(): string;
  write(text: string): void;
}

export function openTabNote(storageKey: string | null | undefined, name: string): TabNote {
  const use = <Value>(action: (key: string) => Value): Value | undefined => {
    try {
      return storageKey === 'none' ? undefined : action(prefixOf(storageKey) + name);
    } catch {
      return undefined;
    }
  };
  return {
    read: () => use((key) => sessionStorage.getItem(key)) ?? '',
    write: (text) => use((key) => sessionStorage.setItem(key, text)),
  };
}

/** The archive in local storage under a key, or one that stores nothing for `none`. */
export function openArchive(storageKey: string | null | undefined): Archive {
  if (storageKey === 'none' || isServer) return new Archive(words.shared);
  if (isBlocked()) return new BlockedArchive(words.shared);
  const prefix = prefixOf(storageKey);
  const results = `${prefix}result:`;
  return new Archive(words.shared, {
    // Each result has a key of its own, so that two tabs never write over each other.
    append: (line) => localStorage.setItem(`${results}${Date.now()}-${Math.random()}`, line),
    lines: () =>
      keysUnder(results)
        .sort()
        .map((key) => localStorage.getItem(key) ?? ''),
    keys: () => keysUnder(prefix).map((key) => key.slice(prefix.length)),
    read: (key) => localStorage.getItem(prefix + key) ?? undefined,
    write: (key, text) => localStorage.setItem(prefix + key, text),
    remove: (key) => localStorage.removeItem(prefix + key),
    setAside(key) {
      localStorage.setItem(`${prefix}${key}:kept-${Date.now()}`, localStorage.getItem(prefix + key) ?? '');
      localStorage.removeItem(prefix + key);
    },
  });
}
