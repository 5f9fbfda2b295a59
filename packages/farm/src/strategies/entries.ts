// What a user means by ENTRY: a strategy, or a folder in which each file or subfolder is one.
import { basename, dirname, extname, parse, resolve } from 'node:path';
import { InputError } from '@noggin/core';
import { printable, quote } from '@noggin/core/common/errors';
import { STRATEGIES } from '@noggin/core/games/ingenious/strategy/ladder';
import { codeFile, contentsOf, isFile, isFolder, isRunnable, mainFile } from './files.ts';
import { readSpec, type Spec, withParams } from './spec.ts';

const MOST_ENTRIES = 1000;
/** What lies beside strategies, and is no attempt at one. */
const DATA = /\.(jsonl?|[ct]sv|log|ya?ml|toml|xml|md|d\.ts)$/i;
const ARCHIVE = /\.(zip|tar|t?gz|7z|rar)$/i;

/** A strategy, or why something that was handed in is none. */
type Found = { readonly spec: Spec } | { readonly reason: string; readonly isData?: true };

export type Entry = Found & { readonly name: string };

/** With the names that it could go by, the shortest first. */
type Unnamed = Found & { readonly names: readonly string[] };

function whyNot(path: string): string {
  if (!isFile(path)) return 'It is no file that can be read. It may be a link that leads nowhere.';
  if (ARCHIVE.test(path)) return 'It is an archive. Unpack it into a folder of its own.';
  const kind = extname(path) ? `It is a ${printable(extname(path))} file, and not` : 'It is not';
  return `${kind} JavaScript, TypeScript, Python or an executable program.`;
}

function readMember(text: string): Found {
  const path = resolve(text);
  try {
    if (isFile(path) && DATA.test(path)) return { reason: 'It is data or a document.', isData: true };
    if (!isFolder(path) && !isRunnable(path)) return { reason: whyNot(path) };
    const code = isFolder(path) ? mainFile(path) : codeFile(path);
    return { spec: { ...code, text, params: {}, folder: dirname(code.path) } };
  } catch (error) {
    return { reason: printable((error as Error).message) };
  }
}

function readFolder(folder: string, ignored: readonly string[]): Unnamed[] {
  const paths = contentsOf(folder).filter((path) => !ignored.includes(resolve(path)));
  if (!paths.length) throw new InputError(`The folder ${quote(folder)} is empty.`);
  if (paths.length > MOST_ENTRIES)
    throw new InputError(`The folder ${quote(folder)} holds more than ${MOST_ENTRIES} entries.`);
  return paths.map((path) => {
    const found = readMember(path);
    // A data file keeps its whole name, and so doesn't take that of the strategy beside it.
    const short = 'spec' in found && !isFolder(path) ? parse(path).name : basename(path);
    return { ...found, names: [short, basename(path), path] };
  });
}

function readStrategy(text: string): Unnamed {
  const spec = readSpec(text);
  if (spec.label) return { spec, names: [spec.label] };
  if (!('path' in spec) || spec.folder) return { spec, names: [spec.text] };
  return { spec, names: [withParams(parse(spec.path).name, spec), spec.text] };
}

/** Entries that would share a name take longer ones, and at last a number. */
function named(entries: readonly Unnamed[]): Entry[] {
  const nameAt = ({ names }: Unnamed, level: number): string =>
    printable((names[level] ?? names.at(-1) ?? '').normalize()).trim() || 'unnamed';
  const taken = new Set<string>();
  return entries.map((entry) => {
    const isOwn = (level: number): boolean =>
      entries.every((other) => other === entry || nameAt(other, level) !== nameAt(entry, level));
    const wanted = nameAt(entry, [0, 1, 2].find(isOwn) ?? 0);
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
    taken.add(name);
    const { names: _, ...found } = entry;
    return { ...found, name };
  });
}

export function isFolderOfEntries(text: string): boolean {
  return !STRATEGIES.has(text) && isFolder(text);
}

/** Each entry has a name of its own. `ignored` are the paths that the command itself writes. @throws InputError */
export function readEntries(texts: readonly string[], ignored: readonly string[] = []): Entry[] {
  const paths = ignored.map((path) => resolve(path));
  return named(
    texts.flatMap((text) => (isFolderOfEntries(text) ? readFolder(text, paths) : readStrategy(text))),
  );
}
