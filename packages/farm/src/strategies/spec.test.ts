import { join } from 'node:path';
import { folderOf } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { readSpec } from './spec.ts';

const folder = folderOf({
  'bot.ts': '',
  'bot.py': '',
  'a=b?c=d.mjs': '',
  'team/main.py': '',
  'team/util.py': '',
});
const at = (name) => join(folder, name);

it.each([
  ['greedy', { kind: 'built-in', name: 'greedy' }],
  ['south=greedy', { kind: 'built-in', name: 'greedy', label: 'south' }],
  [at('bot.py'), { kind: 'python', path: at('bot.py'), params: {} }],
  [`north=${at('bot.ts')}?depth=3`, { kind: 'module', label: 'north', params: { depth: '3' } }],
  [`${at('bot.ts')}?a=1e+3&b=x%20y&c=`, { params: { a: '1e+3', b: 'x y', c: '' } }],
  [at('a=b?c=d.mjs'), { path: at('a=b?c=d.mjs'), params: {} }],
  [`${at('a=b?c=d.mjs')}?e=f`, { path: at('a=b?c=d.mjs'), params: { e: 'f' } }],
  [at('team'), { path: at('team/main.py'), folder: at('team') }],
  ['exec:DEPTH=3 bot --ask=a?b=c', { command: 'DEPTH=3 bot --ask=a?b=c', params: {} }],
  [
    `py=exec:python3 ${at('bot.py')}?n=2`,
    { label: 'py', command: `python3 ${at('bot.py')}`, params: { n: '2' } },
  ],
])('reads a strategy, form %#', (text, spec) => {
  expect(readSpec(text)).toMatchObject(spec);
});

it.each([
  [`${at('bot.ts')}?depth`, 'needs a name and a value'],
  [`${at('bot.ts')}?a=1&a=2`, '"a" is given twice'],
  ['greedy?depth=3', 'greedy takes no parameters'],
  ['=greedy', 'A label must have 1 to 60'],
  ['\u001b[31m=greedy', 'printable characters'],
  ['north=missing.ts', '"missing.ts" is no strategy and no file'],
])('refuses a strategy, form %#', (text, cause) => {
  expect(() => readSpec(text)).toThrow(cause);
});
