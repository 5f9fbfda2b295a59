// The entry behind `npm start`, `npm test`, `./xrun` and the rest: each task does its own set-up.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, install, pnpm, root } from './workspace.js';

const APPS = ['terminal', 'xrun', 'web'];
const [task = '', ...args] = process.argv.slice(2);

/**
 * Hands this process to a script, so that it has the real terminal, signals and exit code.
 * @param {string} script
 */
async function become(script) {
  const path = join(root, script);
  process.argv = [process.execPath, path, ...args];
  await import(pathToFileURL(path).href);
}

/** @type {Record<string, () => Promise<void>>} */
const tasks = {
  async build() {
    build(APPS);
  },
  async noggin() {
    build(['terminal']);
    // npm moves to the project's root, but paths in the arguments start where the user stands.
    process.chdir(process.env.INIT_CWD ?? '.');
    await become('apps/terminal/dist/noggin.js');
  },
  async xrun() {
    build(['xrun']);
    await become('apps/xrun/dist/xrun.js');
  },
  async web() {
    build(['web']);
    await become('apps/web/scripts/serve.js');
  },
  async bench() {
    build(APPS);
    await become('tooling/bench/main.js');
  },
  async screenshots() {
    build(APPS);
    await become('tooling/screenshots/main.js');
  },
  async names() {
    build(APPS);
    await become('tooling/checks/public-names/add.js');
  },
  async test() {
    install();
    const { ensureBrowser } = await import('../testing/browser.js');
    process.env.NOGGIN_BROWSER = ensureBrowser();
    pnpm(['run', 'lint'], 'inherit');
    pnpm(['exec', 'turbo', 'run', 'typecheck', '--output-logs=errors-only'], 'inherit');
    build(APPS);
    pnpm(
      ['exec', 'turbo', 'run', 'test', '--only', '--continue', '--concurrency=2', '--log-order=grouped'],
      'inherit',
    );
  },
};

try {
  const run = tasks[task];
  if (!run) throw new Error(`Unknown task "${task}". Choose from ${Object.keys(tasks).join(', ')}.`);
  await run();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
