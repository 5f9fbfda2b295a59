import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { root, run, scratch } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';

const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The real set-up around a tiny project, whose one app prints a word that comes from a package. */
function checkout(folder = scratch()) {
  const write = (path, contents) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof contents === 'string' ? contents : JSON.stringify(contents));
  };
  for (const path of ['tooling/setup', 'turbo.json', '.gitignore'])
    cpSync(join(root, path), join(folder, path), { recursive: true });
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
  write('packages/word/src/main.js', "console.log('first');");
  write('apps/terminal/package.json', {
    name: '@noggin/terminal',
    scripts: { build: 'mkdir -p dist && cp node_modules/word/src/main.js dist/noggin.js' },
    dependencies: { word: 'workspace:*' },
  });
  // The user's settings stay, since they say where npx keeps pnpm. Turborepo is borrowed from this checkout.
  const env = { ...process.env, PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH };
  execFileSync('npx', ['--yes', packageManager, 'install', '--lockfile-only'], {
    cwd: folder,
    stdio: 'pipe',
  });

  async function start(settings) {
    const { code, stdout, stderr } = await run('npm', ['start', '--silent'], {
      cwd: folder,
      env: { ...env, ...settings },
    });
    expect(code, stderr).toBe(0);
    return { word: stdout.trim(), built: stderr.includes('@noggin/terminal:build') };
  }
  return { folder, write, start };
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
    const { folder, start } = checkout();
    const link = (target, name) => symlinkSync(target, join(folder, 'packages/word/src', name));
    link('nowhere', 'dangling.js');
    link('itself', 'itself');
    link('..', 'parent');
    expect(await start()).toEqual({ word: 'first', built: true });
    link('user@host.1234', '.#main.js');
    expect(await start()).toEqual({ word: 'first', built: false });
  });

  it('runs the latest source in a copy that an outer repository ignores', async () => {
    const outer = scratch();
    writeFileSync(join(outer, '.gitignore'), 'copy\n');
    execFileSync('git', ['init', '--quiet'], { cwd: outer });
    execFileSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--allow-empty', '-m', 'Start'],
      { cwd: outer, env: { PATH: process.env.PATH } },
    );
    const { write, start } = checkout(join(outer, 'copy'));
    await start();
    write('packages/word/src/main.js', "console.log('second');");
    expect(await start()).toEqual({ word: 'second', built: true });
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
