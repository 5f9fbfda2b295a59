// Runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** What is generated, tests, and hidden files such as an editor's locks. */
const NOT_SOURCE = /^(node_modules|dist)$|\.test\.tsx?$|^\./;
const BUILD_INPUTS = ['packages', 'apps', 'tooling/config', 'tooling/build', 'pnpm-lock.yaml', 'turbo.json'];

/** The install must come out the same whatever the user's own npm settings are. */
const INSTALL_FLAGS = [
  '--frozen-lockfile',
  '--config.lockfile=true',
  '--config.package-lock=true',
  '--prod=false',
  // The binaries of esbuild, Turborepo and TypeScript are optional dependencies.
  '--config.optional=true',
  // Ink asks for Node 22, but runs on Node 20 once it is bundled.
  '--config.engine-strict=false',
  // This keeps the root's `prepare` from starting the install again.
  '--ignore-scripts',
  '--config.confirmModulesPurge=false',
];

/** Set by a global or `npx` install of Noggin, these would send the nested `npx` astray. */
const INHERITED_NPM_SETTING = /^npm_config_(global|location|prefix|package|call)$/i;

/**
 * Runs the pinned pnpm. By default it gets no stdin and writes to stderr: the user's pipes belong to the app.
 * @param {string[]} args words that need no quoting
 * @param {import('node:child_process').StdioOptions} stdio
 */
export function pnpm(args, stdio = ['ignore', 2, 2]) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const inherited = Object.entries(process.env).filter(([name]) => !INHERITED_NPM_SETTING.test(name));
  // On Windows npx is a .cmd file, which only a shell can start.
  const { status, error } = spawnSync(`npx --yes ${packageManager} ${args.join(' ')}`, {
    cwd: root,
    stdio,
    env: {
      ...Object.fromEntries(inherited),
      TURBO_TELEMETRY_DISABLED: '1',
      npm_config_update_notifier: 'false',
    },
    shell: true,
  });
  if (status !== 0) throw new Error(`"pnpm ${args.join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
}

/**
 * A file's name, size and time. For a link they are its target's, and one that leads nowhere has only a name.
 * @param {string} path
 */
function describeFile(path) {
  if (!existsSync(path)) return path;
  const { size, mtimeMs } = statSync(path);
  return `${path} ${size} ${mtimeMs}`;
}

/**
 * Describes each source file at or under a path. Links to folders are not entered, since they may form a loop.
 * @param {string} path
 * @returns {string[]}
 */
function describeSources(path) {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return [describeFile(path)];
  return readdirSync(path)
    .filter((name) => !NOT_SOURCE.test(name))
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
  pnpm(['install', ...INSTALL_FLAGS]);
  writeFileSync(stampOf('install'), digest);
}

/**
 * Installs, and builds those of these apps that need it. Turborepo's cache is off, because it misses changes
 * that Git doesn't see.
 * @param {string[]} apps folders under apps/
 */
export function build(apps) {
  install();
  const digest = digestOf(BUILD_INPUTS.flatMap((path) => describeSources(join(root, path))).join('\n'));
  const stale = apps.filter((app) => !isCurrent(app, digest, `apps/${app}/dist`));
  if (!stale.length) return;
  pnpm(['exec', 'turbo', 'run', 'build', ...stale.map((app) => `--filter=@noggin/${app}`)]);
  for (const app of stale) writeFileSync(stampOf(app), digest);
}
