import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { root, run, scratch } from '@noggin/testing/command';
import { beforeAll, describe, expect, it } from 'vitest';

const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The real set-up around a tiny project, whose one app prints a word from a package that has no build of its own. */
function checkout(folder = scratch()) {
  const write = (path, contents) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof contents === 'string' ? contents : JSON.stringify(contents));
  };
  const say = (word) => write('packages/word/src/main.js', `console.log('${word}');`);
  for (const path of ['tooling/setup', 'turbo.json', '.gitignore'])
    cpSync(join(root, path), join(folder, path), {
      recursive: true,
      filter: (file) => basename(file) !== 'node_modules',
    });
  write('package.json', {
    type: 'module',
    packageManager,
    scripts: { start: 'node tooling/setup/run.js noggin' },
    devDependencies: { newer: 'file:vendor/newer' },
    optionalDependencies: { binary: 'file:vendor/binary' },
  });
  write('vendor/newer/package.json', { name: 'newer', version: '1.0.0', engines: { node: '>=999' } });
  write('vendor/binary/package.json', { name: 'binary', version: '1.0.0' });
  write('pnpm-workspace.yaml', 'packages: [apps/*, packages/*]');
  write('packages/word/package.json', { name: 'word', version: '1.0.0' });
  write('packages/unused/package.json', { name: 'unused', version: '1.0.0' });
  say('first');
  write('apps/terminal/package.json', {
    name: '@noggin/terminal',
    type: 'module',
    scripts: { build: 'rm -rf dist && mkdir dist && cp node_modules/word/src/main.js dist/noggin.js' },
    dependencies: { word: 'workspace:*' },
  });
  // The user's settings stay, since they say where npx keeps pnpm. Turborepo and the pnpm that it runs are borrowed from this checkout.
  const env = {
    ...process.env,
    NODE_PATH: join(root, 'node_modules'),
    PATH: join(root, 'tooling/setup/node_modules/.bin') + delimiter + process.env.PATH,
  };
  execFileSync('npx', ['--yes', packageManager, 'install', '--lockfile-only'], {
    cwd: folder,
    stdio: 'pipe',
  });

  const attempt = (settings) =>
    run('npm', ['start', '--silent'], { cwd: folder, env: { ...env, ...settings } });
  async function start(settings) {
    const { code, stdout, stderr } = await attempt(settings);
    expect(code, stderr).toBe(0);
    const built = stderr.includes('@noggin/terminal:build');
    if (!built) expect(stderr).toBe('');
    return { word: stdout.trim(), built };
  }
  return { folder, write, say, attempt, start };
}

describe('npm start', () => {
  it("installs everything whatever the user's npm settings", async () => {
    const { folder, start } = checkout();
    const settings = {
      npm_config_engine_strict: 'true',
      npm_config_package_lock: 'false',
      npm_config_optional: 'false',
      NODE_ENV: 'production',
    };
    expect(await start(settings)).toEqual({ word: 'first', built: true });
    expect(['newer', 'binary'].filter((name) => !existsSync(join(folder, 'node_modules', name)))).toEqual([]);
  });

  it("passes over broken links, and does not build again for an editor's lock", async () => {
    const { folder, say, start } = checkout();
    const link = (target, name) => symlinkSync(target, join(folder, 'packages/word/src', name));
    link('nowhere', 'dangling.js');
    link('..', 'parent');
    expect(await start()).toEqual({ word: 'first', built: true });
    link('user@host.1234', '.#main.js');
    expect(await start()).toEqual({ word: 'first', built: false });
    link('itself', 'itself');
    say('second');
    expect(await start()).toEqual({ word: 'second', built: true });
  });

  it('runs the latest source in a copy that an outer repository ignores', async () => {
    const outer = scratch();
    writeFileSync(join(outer, '.gitignore'), '.testing\n');
    execFileSync('git', ['init', '--quiet'], { cwd: outer });
    execFileSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--allow-empty', '-m', 'Start'],
      { cwd: outer, env: { PATH: process.env.PATH } },
    );
    // The folders above a checkout must not be taken for the ones that a build leaves out.
    const { say, start } = checkout(join(outer, '.testing/fixtures/my [copy]'));
    await start();
    say('second');
    expect(await start()).toEqual({ word: 'second', built: true });
  });
});

describe('npm start, in one checkout as it changes', () => {
  let project;
  beforeAll(() => {
    project = checkout();
  });

  it('installs and builds once when several start together', async () => {
    const starts = await Promise.all([1, 2, 3].map(() => project.attempt()));
    expect(starts.map(({ code, stdout }) => [code, stdout])).toEqual(Array(3).fill([0, 'first\n']));
    expect(starts.filter(({ stderr }) => stderr.includes('cache miss'))).toHaveLength(1);
  });

  it('rebuilds nothing for a test, its fixtures and helpers, a doc or a package that is not used', async () => {
    const files = [
      'src/a.test.ts',
      'src/a.test.tsx',
      'src/fixtures/a.json',
      'src/e2e/a.ts',
      'src/a/testing/b.ts',
    ];
    for (const workspace of ['apps/terminal', 'packages/word'])
      for (const file of [...files, 'vitest.config.js', 'README.md'])
        project.write(`${workspace}/${file}`, 'new');
    project.write('packages/unused/src/main.js', 'new');
    expect(await project.start()).toEqual({ word: 'first', built: false });
  });

  it("rebuilds for a dependency's source, and restores the earlier build when that is undone", async () => {
    project.say('other');
    expect(await project.start()).toEqual({ word: 'other', built: true });
    project.say('first');
    expect(await project.start()).toEqual({ word: 'first', built: false });
  });

  it('restores a deleted or changed dist', async () => {
    rmSync(join(project.folder, 'apps/terminal/dist'), { recursive: true });
    expect(await project.start()).toEqual({ word: 'first', built: false });
    appendFileSync(join(project.folder, 'apps/terminal/dist/noggin.js'), "console.log('extra');");
    expect(await project.start()).toEqual({ word: 'first', built: false });
  });

  it('takes over the lock of a process that was killed', async () => {
    const lock = join(project.folder, '.turbo/setup.lock');
    mkdirSync(lock);
    utimesSync(lock, 0, 0);
    expect(await project.start()).toEqual({ word: 'first', built: false });
  });

  it('shows why a build failed, and starts nothing', async () => {
    rmSync(join(project.folder, 'packages/word/src/main.js'));
    expect(await project.attempt()).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/cp: .*main\.js.*The build failed\.\n$/s),
    });
  });
});

it.each([
  ['xrun', ['xrun', 'a b']],
  ['xbuild', ['build']],
])('finds its checkout from a link to %s, with nothing but sh and node', async (script, expected) => {
  const [folder, bin] = [join(scratch(), 'my games'), scratch()];
  cpSync(join(root, script), join(folder, script));
  mkdirSync(join(folder, 'tooling/setup'), { recursive: true });
  writeFileSync(join(folder, 'tooling/setup/run.js'), 'console.log(JSON.stringify(process.argv.slice(2)));');
  symlinkSync(process.execPath, join(bin, 'node'));
  symlinkSync(join(folder, script), join(bin, script));
  const { stdout, stderr } = await run(join(bin, script), ['a b'], { env: { PATH: bin } });
  expect([stdout.trim(), stderr]).toEqual([JSON.stringify(expected), '']);
});
