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
/** What systems, editors and tools leave in a folder, and its own notes. */
const LITTER =
  /^[.#]|~$|^(__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini|(README|LICEN[CS]E)(\.(md|txt))?)$/i;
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

function startOf(path: string): Buffer {
  const start = Buffer.alloc(256);
  try {
    const file = openSync(path, 'r');
    readSync(file, start);
    closeSync(file);
  } catch {
    // A file that can't be read is refused when it is run.
  }
  return start;
}

/** Some drives mark every file as executable, so the mark alone is not enough. */
function isProgram(path: string): boolean {
  if (!((statsOf(path)?.mode ?? 0) & 0o111) || SCRIPT.test(path)) return false;
  return EXECUTABLE.test(startOf(path).toString('hex'));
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

/** Whether a folder has a script such as `bot.py` at its top, as one strategy's own folder does. */
export function hasMainFile(folder: string): boolean {
  return contentsOf(folder).some(
    (path) => isRunnable(path) && MAIN_NAMES.includes(parse(path).name.toLowerCase()),
  );
}

/** What is wrong with the way in which a script was saved, if anything. Its interpreter's own message would not say. */
export function savingFault({ kind, path }: CodeFile): string | undefined {
  const start = startOf(path);
  if (/^(fffe|feff)/.test(start.toString('hex'))) return 'It is saved as UTF-16. Save it as UTF-8.';
  if (kind === 'program' && /^#!.*\r\n/.test(start.toString()))
    return 'Its first line ends as on Windows. Save it with LF line ends.';
  return undefined;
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
      `It could start with any of ${listFiles([main, ...rivals])}. Exactly one of its scripts must be called bot, as in bot.py.`,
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
