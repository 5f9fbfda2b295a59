import { once } from 'node:events';
import { spawnTurbo } from './command.js';
import { install } from './install.js';
import { withLock } from './lock.js';

/** Turborepo prints this as it starts a task that its cache can't answer. */
const TASK_STARTED = /cache (miss|bypass)/;

/**
 * Runs Turborepo's build. Its output goes to stderr, and only if it has work to do or fails.
 * @param {string[]} flags
 */
async function turboBuild(flags) {
  const turbo = spawnTurbo(['run', 'build', '--output-logs=new-only', ...flags]);
  let unshown = '';
  let startedTask = false;
  for (const stream of [turbo.stdout, turbo.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      unshown += text;
      startedTask ||= TASK_STARTED.test(unshown);
      if (!startedTask) return;
      process.stderr.write(unshown);
      unshown = '';
    });
  }
  const [code] = await once(turbo, 'close');
  if (code !== 0) process.stderr.write(unshown);
  return { succeeded: code === 0, startedTask };
}

/**
 * Installs, and brings the `dist` folders of these apps and of their dependencies up to date.
 * @param {string[]} apps folders under apps/
 */
export async function build(apps) {
  await install();
  await withLock(async () => {
    const filters = apps.map((app) => `--filter=@noggin/${app}`);
    let result = await turboBuild(filters);
    // An input that can't be hashed, such as a link to itself, stops Turborepo before any task. No glob excludes it.
    if (!result.succeeded && !result.startedTask)
      result = await turboBuild([...filters, '--root-turbo-json=tooling/setup/turbo-uncached.json']);
    if (!result.succeeded) throw new Error('The build failed.');
  });
}
