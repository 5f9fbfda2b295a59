import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from './command.js';
import { withLock } from './lock.js';
import { root } from './root.js';

/** A copy of the lockfile, as it was at the last install that succeeded. */
const INSTALLED_LOCKFILE = join(root, 'node_modules/.installed-lock.yaml');

/** The install must come out the same whatever the user's own npm settings are. */
const FLAGS = [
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

/** @param {string} lockfile */
function isInstalled(lockfile) {
  return (
    [INSTALLED_LOCKFILE, join(root, 'apps/terminal/node_modules')].every(existsSync) &&
    readFileSync(INSTALLED_LOCKFILE, 'utf8') === lockfile
  );
}

/** Installs with the pinned pnpm, unless this lockfile is installed already. */
export function install() {
  return withLock(async () => {
    const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
    if (isInstalled(lockfile)) return;
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    // The user's stdin and stdout belong to the app that is about to start.
    await runCommand(`npx --yes ${packageManager} install ${FLAGS.join(' ')}`, ['ignore', 2, 2]);
    writeFileSync(INSTALLED_LOCKFILE, lockfile);
  });
}
