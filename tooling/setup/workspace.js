// Runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const GENERATED = new Set(['node_modules', 'dist', '.turbo']);
const BUILD_INPUTS = ['packages', 'apps', 'tooling/config', 'tooling/build', 'pnpm-lock.yaml'];

/** Set by a global or `npx` install of Noggin, these would send the nested `npx` astray. */
const INHERITED_NPM_SETTING = /^npm_config_(global|location|prefix|package|call)$/i;

/**
 * Runs the pinned pnpm. By default it gets no stdin and writes to stderr: the user's pipes belong to the app.
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 */
export function pnpm(args, stdio = ['ignore', 2, 2]) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const inherited = Object.entries(process.env).filter(([name]) => !INHERITED_NPM_SETTING.test(name));
  const { status, error } = spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: root,
    stdio,
    env: {
      ...Object.fromEntries(inherited),
      TURBO_TELEMETRY_DISABLED: '1',
      npm_config_update_notifier: 'false',
    },
    shell: process.platform === 'win32',
  });
  if (status !== 0) throw new Error(`"pnpm ${args.join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
}

/**
 * @param {string} path
 * @returns {string[]} the name, size and time of each source file at or under the path
 */
function describeSources(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => !GENERATED.has(name))
    .flatMap((name) => describeSources(join(path, name)));
}

/** @param {string} step */
function stampOf(step) {
  return join(root, 'node_modules', `.noggin-${step}`);
}

/**
 * Whether a step last succeeded on the same inputs, and what it made is still there.
 * @param {string} step
 * @param {string} digest
 * @param {string} output
 */
function isCurrent(step, digest, output) {
  return (
    [stampOf(step), join(root, output)].every(existsSync) && readFileSync(stampOf(step), 'utf8') === digest
  );
}

/** @param {string} text */
function digestOf(text) {
  return createHash('sha256').update(text).digest('hex');
}

export function install() {
  const digest = digestOf(readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8'));
  if (isCurrent('install', digest, 'apps/terminal/node_modules')) return;
  // --ignore-scripts keeps the root's `prepare` from calling this again.
  pnpm([
    'install',
    '--frozen-lockfile',
    '--ignore-scripts',
    '--prod=false',
    '--config.confirmModulesPurge=false',
  ]);
  writeFileSync(stampOf('install'), digest);
}

/**
 * Installs, and builds those of these apps that need it.
 * @param {string[]} apps folders under apps/
 */
export function build(apps) {
  install();
  const digest = digestOf(BUILD_INPUTS.flatMap((path) => describeSources(join(root, path))).join('\n'));
  const stale = apps.filter((app) => !isCurrent(app, digest, `apps/${app}/dist`));
  if (!stale.length) return;
  pnpm([
    'exec',
    'turbo',
    'run',
    'build',
    '--output-logs=new-only',
    ...stale.map((app) => `--filter=@noggin/${app}`),
  ]);
  for (const app of stale) writeFileSync(stampOf(app), digest);
}
