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

/**
 * Runs a step unless it last succeeded on the same inputs.
 * @param {string} name
 * @param {string} inputs
 * @param {() => void} step
 */
function unlessCurrent(name, inputs, step) {
  const stamp = join(root, 'node_modules', `.noggin-${name}`);
  const digest = createHash('sha256').update(inputs).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  step();
  writeFileSync(stamp, digest);
}

export function install() {
  unlessCurrent('install', readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8'), () =>
    // --ignore-scripts keeps the root's `prepare` from calling this again.
    pnpm([
      'install',
      '--frozen-lockfile',
      '--ignore-scripts',
      '--prod=false',
      '--config.confirmModulesPurge=false',
    ]),
  );
}

/**
 * Installs and builds these apps, where they need it.
 * @param {string[]} apps folders under apps/
 */
export function build(apps) {
  install();
  const filters = apps.map((app) => `--filter=@noggin/${app}`);
  const run = () => pnpm(['exec', 'turbo', 'run', 'build', '--output-logs=new-only', ...filters]);
  if (!apps.every((app) => existsSync(join(root, 'apps', app, 'dist')))) {
    writeFileSync(join(root, 'node_modules', `.noggin-${apps.join('-')}`), '');
  }
  unlessCurrent(
    apps.join('-'),
    BUILD_INPUTS.flatMap((path) => describeSources(join(root, path))).join('\n'),
    run,
  );
}
