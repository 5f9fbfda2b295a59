// Which files are strategies, and how each is run.
import { closeSync, openSync, readdirSync, readSync, type Stats, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { InputError } from '@noggin/core';
import { messageOf, quote } from '@noggin/core/common/errors';
import { listWords } from '@noggin/core/words/en-grammar';

export interface CodeFile {
  /** A module is imported. The others speak the protocol of `exec:` programs. */
  readonly kind: 'module' | 'python' | 'program';
  readonly path: string;
}

const SCRIPT = /(?<!\.d)\.([cm]?[jt]s|py)$/i;
/** What systems, editors and tools leave in a folder. */
const LITTER = /^[.#]|~$|^(__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini)$/i;
/** How a script for the system starts, and a program of Linux or macOS. */
const EXECUTABLE = /^(2321|7f454c46|cffaedfe|cafebabe)/;
const MAIN_NAMES = ['bot', 'main', 'index', 'strategy', '__main__'];
const DEEPEST = 4;
const NAMED_FILES = 5;

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return statsOf(path)?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() ?? false;
}

/** Some drives mark every file as executable, so the mark alone is not enough. */
function isProgram(path: string): boolean {
  if (!((statsOf(path)?.mode ?? 0) & 0o111) || SCRIPT.test(path)) return false;
  const start = Buffer.alloc(4);
  const file = openSync(path, 'r');
  readSync(file, start);
  closeSync(file);
  return EXECUTABLE.test(start.toString('hex'));
}

/** A file that a user has named is a module, unless it is plainly something else. */
export function codeFile(path: string): CodeFile {
  if (/\.py$/i.test(path)) return { kind: 'python', path };
  return { kind: isProgram(path) ? 'program' : 'module', path };
}

export function isRunnable(path: string): boolean {
  return isFile(path) && (SCRIPT.test(path) || isProgram(path));
}

/** The paths in a folder, in an order that is the same on any machine. @throws InputError */
export function contentsOf(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !LITTER.test(name))
      .sort()
      .map((name) => join(folder, name));
  } catch (error) {
    throw new InputError(`The folder can't be read: ${messageOf(error)}`);
  }
}

function listFiles(paths: readonly string[]): string {
  const names = paths.slice(0, NAMED_FILES).map((path) => quote(basename(path)));
  return listWords(paths.length > NAMED_FILES ? [...names, `${paths.length - NAMED_FILES} more`] : names);
}

/** The file with which a strategy's folder starts. @throws InputError that speaks of the folder as "it" */
export function mainFile(folder: string, depth = 0): CodeFile {
  const contents = contentsOf(folder);
  const runnable = contents.filter(isRunnable);
  const named = [...MAIN_NAMES, basename(folder).toLowerCase()]
    .map((name) => runnable.filter((path) => parse(path).name.toLowerCase() === name))
    .find(({ length }) => length);
  const [main, ...rivals] = named ?? runnable;
  if (main && !rivals.length) return codeFile(main);
  if (main)
    throw new InputError(
      `It could start with any of ${listFiles([main, ...rivals])}. Call one file bot, as in bot.py, and no other.`,
    );
  // Unpacking an archive often leaves a folder within a folder.
  const [inner, ...others] = contents.filter(isFolder);
  if (inner && !others.length && depth < DEEPEST) return mainFile(inner, depth + 1);
  throw new InputError(
    contents.length
      ? `It has no JavaScript, TypeScript or Python file and no executable program, only ${listFiles(contents)}.`
      : 'It is empty.',
  );
}
