import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { NOGGIN, root, run, scratch, XRUN } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';
import { compile } from './compile.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(root, 'docs')).flatMap((name) => (/^\w.*\.md$/.test(name) ? `docs/${name}` : [])),
];
const textOf = (page) => readFileSync(join(root, page), 'utf8');

/** The examples of a page that ask to be run: `run` after the language, or `file=NAME` for one that later ones use. */
function examplesOf(page) {
  return [...textOf(page).matchAll(/^```(\w+) (?:run|file=(\S+))\n(.*?)^```/gms)].map(
    ([, language, file, code]) => ({ language, file, code }),
  );
}

/** A folder that stands in for a checkout with the commands installed. */
function workingFolder() {
  const cwd = scratch();
  mkdirSync(join(cwd, 'node_modules/@noggin'), { recursive: true });
  symlinkSync(join(root, 'packages/core'), join(cwd, 'node_modules/@noggin/core'));
  symlinkSync(NOGGIN, join(cwd, 'noggin'));
  symlinkSync(XRUN, join(cwd, 'xrun'));
  cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true });
  return { cwd, env: { PATH: cwd + delimiter + process.env.PATH } };
}

/** Node 20 can't run TypeScript, and compiling it first also checks its types. */
async function runTypeScript(code, place) {
  writeFileSync(join(place.cwd, 'example.ts'), code);
  const compiled = await compile(['example.ts'], place.cwd);
  if (compiled.code !== 0) return { ...compiled, stderr: compiled.stdout };
  return run('node', ['compiled/example.js'], place);
}

const RUNNERS = {
  sh: (code, place) => run('bash', ['-ec', code.replaceAll('npm start --', 'noggin')], place),
  js: (code, place) => run('node', ['--input-type=module', '-e', code], place),
  ts: runTypeScript,
};

it('runs an example in TypeScript only if its types hold', async () => {
  const place = workingFolder();
  const example = (seed) =>
    `import { Random } from '@noggin/core'; const random: Random = Random.fromSeed(${seed}); console.log(typeof random);`;
  expect(await RUNNERS.ts(example("'a'"), place)).toMatchObject({ code: 0, stdout: 'object\n' });
  expect((await RUNNERS.ts(example('1'), place)).stderr).toContain('TS2345');
});

describe.each(PAGES)('%s', (page) => {
  it('links only to files that exist', () => {
    const targets = [...textOf(page).matchAll(/\]\(([^)#]+)/g)].map(([, target]) =>
      join(root, dirname(page), target),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });
});

it.each(PAGES.filter((page) => examplesOf(page).length))('runs the examples of %s', async (page) => {
  const place = workingFolder();
  for (const { language, file, code } of examplesOf(page)) {
    if (file) {
      writeFileSync(join(place.cwd, file), code);
      continue;
    }
    const { code: exit, stdout, stderr } = await RUNNERS[language](code, place);
    expect(exit, `${code}\n${stderr}`).toBe(0);
    expect(stdout).not.toContain('forfeited');
    for (const [, promised] of code.matchAll(/(?:\/\/|#) → (.*)/g)) expect(stdout).toContain(promised);
  }
});
