// What a user means by STRATEGY: `[label=]what[?name=value&…]`.
import { dirname, resolve } from 'node:path';
import { InputError } from '@noggin/core';
import { printable, quote } from '@noggin/core/common/errors';
import { STRATEGIES } from '@noggin/core/games/ingenious/strategy/ladder';
import type { Params } from '@noggin/core/games/ingenious/strategy/types';
import { listWords } from '@noggin/core/words/en-grammar';
import { type CodeFile, codeFile, isFile, isFolder, mainFile } from './files.ts';

export const LABEL_LIMIT = 60;

type Code =
  | { readonly kind: 'built-in'; readonly name: string }
  | { readonly kind: 'exec'; readonly command: string }
  | CodeFile;

export type Spec = Code & {
  /** As it was given, less its label. */
  readonly text: string;
  readonly label?: string | undefined;
  readonly params: Params;
  /** Where it runs, if not in the current folder. */
  readonly folder?: string | undefined;
};

function readParams(query: string): Params {
  const entries = query
    .split('&')
    .filter(Boolean)
    .flatMap((pair) => {
      if (!/^[^=]+=/.test(pair))
        throw new InputError(`The parameter ${quote(pair)} needs a name and a value, as in depth=3.`);
      // Unlike in a form, a plus sign is no space: it may be a number's.
      return [...new URLSearchParams(pair.replaceAll('+', '%2B'))];
    });
  const twice = entries.find(([name], index) => entries.findIndex(([other]) => other === name) < index);
  if (twice) throw new InputError(`The parameter ${quote(twice[0])} is given twice.`);
  return Object.fromEntries(entries);
}

/** The longest start of a text that is a path, and the parameters after it. */
function splitPath(text: string): [path: string, query: string] | undefined {
  for (let end = text.length; end > 0; end = text.lastIndexOf('?', end - 1)) {
    const path = text.slice(0, end);
    if (isFile(path) || isFolder(path)) return [path, text.slice(end + 1)];
  }
  return undefined;
}

/** A command takes parameters only after a file's name, since its other question marks are its own. */
function readCommand(text: string): Spec {
  const command = text.slice('exec:'.length);
  const [, last = '', query = ''] = /(?<![^\s])([^\s?]+)\?([^\s=]+=\S*)$/.exec(command) ?? [];
  if (!isFile(last)) return { kind: 'exec', command, text, params: {} };
  return { kind: 'exec', command: command.slice(0, -query.length - 1), text, params: readParams(query) };
}

function readUnlabelled(text: string): Spec | undefined {
  if (STRATEGIES.has(text)) return { kind: 'built-in', name: text, text, params: {} };
  const [path, query = ''] = splitPath(text) ?? [];
  if (path === undefined) return /^exec:\s*\S/.test(text) ? readCommand(text) : undefined;
  const params = readParams(query);
  if (isFile(path)) return { ...codeFile(resolve(path)), text, params };
  try {
    const main = mainFile(resolve(path));
    return { ...main, text, params, folder: dirname(main.path) };
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`The folder ${quote(path)} is no strategy. ${error.message}`)
      : error;
  }
}

function readLabel(text: string): string {
  const label = text.trim().normalize();
  if (label && label.length <= LABEL_LIMIT && printable(label) === label) return label;
  throw new InputError(`A label must have 1 to ${LABEL_LIMIT} printable characters, unlike ${quote(text)}.`);
}

/** @throws InputError */
export function readSpec(text: string): Spec {
  const plain = readUnlabelled(text);
  if (plain) return plain;
  const [, label, rest = text] = /^([^=?/]*)=(.*)/s.exec(text) ?? [];
  const labelled = label === undefined ? undefined : readUnlabelled(rest);
  if (labelled) return { ...labelled, label: readLabel(label ?? '') };
  const [what = ''] = rest.split('?');
  if (STRATEGIES.has(what)) throw new InputError(`The built-in strategy ${what} takes no parameters.`);
  const allowed = listWords([...STRATEGIES.keys(), 'the path of a file or a folder', 'exec:COMMAND'], 'or');
  throw new InputError(`${quote(rest)} is no strategy and no file. Give ${allowed}.`);
}

/** A name that tells apart the same code under other parameters. */
export function withParams(name: string, { params }: Spec): string {
  const query = Object.entries(params).map((pair) => pair.join('='));
  return query.length ? `${name}?${query.join('&')}` : name;
}

/** A text for the same strategy that holds in any folder, unless it is a command. */
export function absoluteText(spec: Spec): string {
  if (!('path' in spec)) return spec.text;
  const [path = '', query] = splitPath(spec.text) ?? [];
  return resolve(path) + (query ? `?${query}` : '');
}
