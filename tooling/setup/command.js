import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { root } from './root.js';

/** A global or `npx` install of Noggin sets these, and they would make a nested `npx` look in the wrong place. */
const INHERITED_NPM_SETTING = /^npm_config_(global|location|prefix|package|call)$/i;

/** The user's environment, with this package's pnpm first on the path, where Turborepo looks for it. */
function environment() {
  const inherited = Object.entries(process.env).filter(
    // Windows spells it "Path", and would keep only one of two spellings.
    ([name]) => !INHERITED_NPM_SETTING.test(name) && name.toUpperCase() !== 'PATH',
  );
  return {
    ...Object.fromEntries(inherited),
    PATH: join(root, 'tooling/setup/node_modules/.bin') + delimiter + process.env.PATH,
    TURBO_TELEMETRY_DISABLED: '1',
    npm_config_update_notifier: 'false',
  };
}

/**
 * Runs a command line at the root. It goes through a shell, because on Windows npx and pnpm are .cmd files.
 * @param {string} line
 * @param {import('node:child_process').StdioOptions} stdio
 */
export async function runCommand(line, stdio = 'inherit') {
  const [code] = await once(spawn(line, { cwd: root, env: environment(), shell: true, stdio }), 'close');
  if (code !== 0) throw new Error(`"${line}" failed.`);
}

/**
 * Starts the installed Turborepo, with its output in pipes. Going through pnpm would add half a second to every start.
 * @param {string[]} args
 */
export function spawnTurbo(args) {
  const turbo = createRequire(import.meta.url).resolve('turbo/bin/turbo');
  return spawn(process.execPath, [turbo, ...args], {
    cwd: root,
    env: environment(),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
}
