import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const NOGGIN = join(root, 'apps/terminal/dist/noggin.js');
export const XRUN = join(root, 'apps/xrun/dist/xrun.js');

const scratchRoot = mkdtempSync(join(tmpdir(), 'noggin-test-'));
process.on('exit', () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new, empty folder. */
export function scratch() {
  return mkdtempSync(join(scratchRoot, 'folder-'));
}

/**
 * A new folder with some files in it.
 * @param {Record<string, string | Uint8Array>} files The contents, by path.
 */
export function folderOf(files) {
  const folder = scratch();
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/**
 * An environment that inherits nothing about colours, displays or stored games.
 * @param {Record<string, string | undefined>} [more]
 */
export function cleanEnv(more) {
  return {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    TMPDIR: scratchRoot,
    LANG: 'C.UTF-8',
    NOGGIN_HOME: scratch(),
    ...more,
  };
}

/**
 * Runs a program. The promise gives its output; its `child` is there to be signalled or typed to.
 * @param {string} program
 * @param {string[]} args
 * @param {{ input?: string | Uint8Array | null, env?: Record<string, string | undefined>, cwd?: string }} [options]
 *   With `input: null`, stdin stays open.
 */
export function run(program, args, { input = '', env, cwd = root } = {}) {
  const child = spawn(program, args, { cwd, env: cleanEnv(env) });
  const output = { stdout: '', stderr: '' };
  for (const name of /** @type {const} */ (['stdout', 'stderr'])) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  // A program may well end before it has read everything.
  child.stdin.on('error', () => {});
  if (input !== null) child.stdin.end(input);
  /** @type {Promise<{ code: number | null, stdout: string, stderr: string }>} */
  const done = new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (code) => resolve({ code, ...output })),
  );
  return Object.assign(done, { child, output });
}

/** @type {(args: string[], options?: Parameters<typeof run>[2]) => ReturnType<typeof run>} */
export const noggin = (args, options) => run(process.execPath, [NOGGIN, ...args], options);

/** @type {typeof noggin} */
export const xrun = (args, options) => run(process.execPath, [XRUN, ...args], options);

/**
 * Waits for something outside this process to come true.
 * @template Value
 * @param {() => Value} check
 * @param {() => string} [explain]
 */
export async function until(check, explain = () => `${check}`) {
  for (
    const start = Date.now();
    Date.now() - start < 30_000;
    await new Promise((resolve) => setTimeout(resolve, 10))
  ) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${explain()}`);
}
