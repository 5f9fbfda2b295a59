// Finds the files that a user's strategy is made of, by reading its command and its imports. Nothing is run.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { type ParseEntry, parse } from 'shell-quote';
import { isFile } from './files.ts';
import type { Spec } from './spec.ts';

const MOST_FILES = 10_000;
/** A larger script is a bundle, which has its imports within it. */
const LARGEST_SCRIPT = 2 ** 24;

/** Any other file in a command may be one that the strategy writes. */
const CODE =
  /\.(py[cz]?|[cm]?[jt]s|rb|pl|php|sh|lua|jar|java|class|c|cc|cpp|cs|rs|kts?|scala|go|r|jl|hs|rkt|exs?|dll|exe|wasm)$/i;
const JAVASCRIPT = /\.[cm]?[jt]s$/;
/** These may match in a comment too, which at worst watches a file too many. */
const JAVASCRIPT_IMPORT = /\b(?:from|import|require)[\s(]{0,80}(['"`])((?:[./#]|file:\/\/\/).{0,500}?)\1/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]{1,200}) +)?import +(\([\w\s,]*\)|[\w., ]+)/gm;

/** TypeScript is imported with no extension, or with that of the JavaScript that it would become. */
function typescriptModule(path: string): string[] {
  const stem = path.replace(/\.[cm]?js$/, '');
  return ['.ts', '.mts', '.cts', '.mjs', '.cjs', '/index.ts'].map((ending) => stem + ending);
}

function javascriptImports(file: string, source: string): string[] {
  const require = createRequire(file);
  return [...source.matchAll(JAVASCRIPT_IMPORT)].flatMap(([, , name = '']) => {
    try {
      return require.resolve(name.startsWith('file:') ? fileURLToPath(name) : name.replace(/\?.*/, ''));
    } catch {
      // It names TypeScript, no file, or one that the strategy can do without.
      return typescriptModule(resolve(dirname(file), name));
    }
  });
}

/** What importing `a.b` may run: each step as a module or as a package. */
function pythonModule(folder: string, name: string): string[] {
  const steps = name.split('.').filter(Boolean);
  return steps.flatMap((_, index) => {
    const path = resolve(folder, ...steps.slice(0, index + 1));
    return [`${path}.py`, resolve(path, '__init__.py')];
  });
}

function pythonImports(file: string, source: string, roots: readonly string[]): string[] {
  return [...source.matchAll(PYTHON_IMPORT)].flatMap(([, from = '', list = '']) => {
    const dots = from.search(/[^.]|$/);
    const folders = dots ? [resolve(file, '../'.repeat(dots))] : roots;
    const names = list.split(',').map((item) => `${from}.${/[\w.]{1,200}/.exec(item)?.[0] ?? ''}`);
    return folders.flatMap((folder) => names.flatMap((name) => pythonModule(folder, name)));
  });
}

function importsOf(file: string, roots: readonly string[]): string[] {
  if (statSync(file).size > LARGEST_SCRIPT) return [];
  const source = readFileSync(file, 'utf8');
  const runBy = /^#!.*/.exec(source)?.[0] ?? '';
  if (file.endsWith('.py') || runBy.includes('python')) return pythonImports(file, source, roots);
  return JAVASCRIPT.test(file) || runBy.includes('node') ? javascriptImports(file, source) : [];
}

/** A program that is named by its path, and is no installed tool such as /usr/bin/python3. */
function isOwnProgram(word: string, path: string): boolean {
  if (!word.includes('/') || !(statSync(path).mode & 0o111)) return false;
  const installed = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return (
    word.startsWith('./') || ![path, realpathSync(path)].some((each) => installed.includes(dirname(each)))
  );
}

function wordsOf(command: string): ParseEntry[] {
  try {
    return parse(command, process.env);
  } catch {
    // The shell will say what is wrong with it.
    return [];
  }
}

function operator(entry: ParseEntry | undefined): string {
  return typeof entry === 'object' && 'op' in entry ? entry.op : '';
}

/** The code that a command names, as the shell would split it. */
function commandFiles(command: string, start: string): string[] {
  const words = wordsOf(command);
  let folder = start;
  // After a step such as `make &&`, a program may be the command's own output, and is missing on the first run.
  let mayBeBuilt = false;
  return words.flatMap((entry, index) => {
    const before = words[index - 1];
    mayBeBuilt ||= /^(&&|;)$/.test(operator(entry)) && words[index - 2] !== 'cd';
    if (typeof entry !== 'string' || operator(before).includes('>')) return [];
    const word = entry.replace(/^[\w-]+=/, '').replace(/^~(?=\/)/, homedir);
    const path = resolve(folder, word);
    if (before === 'cd') folder = path;
    if (before === '-c') return commandFiles(entry, folder);
    if (before === '-m') return [...pythonModule(folder, word), resolve(path, '__main__.py')];
    if (mayBeBuilt) return CODE.test(word) ? [path] : [];
    if (isFile(path)) return CODE.test(word) || isOwnProgram(word, path) ? [path] : [];
    // `java Bot` names a class, and `node bot` a script.
    return [`${path}.class`, `${path}.js`];
  });
}

/** A strategy's files, in an order that is the same on any machine. @throws InputError */
export function sourceFiles(spec: Spec): string[] {
  if (spec.kind === 'built-in') return [];
  const named = spec.kind === 'exec' ? commandFiles(spec.command, process.cwd()) : [spec.path];
  const files = new Set(named.filter(isFile).map((file) => realpathSync(file)));
  const roots = [...new Set([...[...files].map((file) => dirname(file)), spec.folder ?? process.cwd()])];
  // A set's iterator also visits what is added on the way.
  for (const file of files) {
    if (files.size > MOST_FILES)
      throw new InputError(
        `A log can watch at most 10,000 files of a strategy, and ${quote(named[0])} has more.`,
      );
    for (const path of importsOf(file, roots).filter(isFile))
      if (!path.includes(`${sep}node_modules${sep}`)) files.add(realpathSync(path));
  }
  return [...files];
}
