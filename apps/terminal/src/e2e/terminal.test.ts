import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '@noggin/core/games/catalog';
import { NOGGIN, scratch, until } from '@noggin/testing/command';
import { KEYS } from '@noggin/testing/terminal';
import { describe, expect, it } from 'vitest';
import { open } from './testing/open.ts';

const WIDE_NAMES = ['北'.repeat(24), '😀'.repeat(24), 'W'.repeat(24), 'D', 'E', 'F'].join();
const sgr = (raw) => raw.split('\u001B[').flatMap((part) => /^([\d;]+)m/.exec(part)?.[1] ?? []);
const cellsOf = (terminal, row) =>
  Array.from({ length: 80 }, (_, column) =>
    terminal.emulator.buffer.active.getLine(row).getCell(column).getChars(),
  );

describe('an 80×24 window', () => {
  it.each([
    [`ingenious --players ${WIDE_NAMES}`, (text) => text.match(/▆▆/g).length === 265 && text.includes('6 ▒')],
    [`pairs --cards 46 --players ${WIDE_NAMES}`, (text) => text.match(/▗/g).length === 46],
    ['pairs --cards 52', (text) => text.match(/▗/g).length === 52],
    ['remember --grid 5', (text) => text.includes('E5')],
    ['starblind --stars 8 --colors 8', (text) => text.match(/[╭╔]/g).length === 8],
  ])('holds every screen of %s', async (args, isWhole) => {
    const terminal = open(`${args} --no-animation`);
    expect(await terminal.see('Esc pause')).toSatisfy(isWhole);
    terminal.type('?');
    if ((await terminal.see('Esc back')).includes('PgDn turn')) terminal.type(KEYS.left);
    await terminal.see(/Arrows (move|change)/);
    terminal.type(KEYS.escape.repeat(2));
    await terminal.click('Set-up');
    expect(await terminal.see('Esc menu')).toContain('a new deal');
    expect([terminal.lines[23], terminal.raw.includes('\u001B[3J')]).toEqual(['', false]);
  });

  it('keeps borders straight beside wide names and emoji', async () => {
    const terminal = open(`pairs --players ${WIDE_NAMES} --no-animation`);
    await terminal.see('turn a card.');
    terminal.type('\r');
    await terminal.see('find its twin');
    const edges = (row) =>
      cellsOf(terminal, row).flatMap((cell, column) => (/[▐▌]/.test(cell) ? [column] : []));
    const first = terminal.lines.findIndex((line) => line.includes('▐'));
    expect(edges(first + 1)).toEqual(edges(first));
    expect(edges(first)).toHaveLength(10);
  });
});

it('pauses with a notice in a small window, and comes back whole', async () => {
  const terminal = open('ingenious --seed x --no-animation');
  const board = await terminal.see('Esc pause');
  terminal.resize(40, 12);
  expect(await terminal.see('too small')).toContain('Paused');
  terminal.resize(140, 45);
  expect((await terminal.see('Esc pause')).match(/Bag/g)).toHaveLength(1);
  terminal.resize(80, 24);
  await until(() => terminal.text === board);
  expect(terminal.raw).not.toContain('\u001B[3J');
});

it('takes keys that arrive together as if they were typed slowly', async () => {
  const guess = open('starblind --secret rggb', { env: { CI: 'true' } });
  const menu = open('');
  await Promise.all([guess.see('Guess 1'), menu.see('Quit')]);
  guess.type('rggb\r');
  menu.type(`${KEYS.down.repeat(3)}\r`);
  expect(await guess.see('Play again')).toContain('You won in 1 guess');
  expect(await menu.see('classic')).toMatch(/^ Ingenious/);
});

describe('the shell gets its terminal back', () => {
  const spinner = join(scratch(), 'spin.mjs');
  writeFileSync(spinner, 'export default { place() { for (;;); } };');
  const thrower = join(scratch(), 'throw.cjs');
  writeFileSync(thrower, "process.on('SIGUSR2', () => { throw new Error('boom'); });");

  async function inShell() {
    const terminal = open([], { program: ['bash', '--norc', '--noediting', '-i'], env: { PS1: 'ready> ' } });
    await terminal.see('ready>');
    terminal.type(
      `sh -c 'echo pid=$$; exec node -r ${thrower} ${NOGGIN} ingenious --players bot:${spinner},A'\r`,
    );
    await terminal.see('is thinking');
    return { terminal, pid: Number(/pid=(\d+)/.exec(terminal.raw)[1]) };
  }

  async function expectRestored(terminal) {
    await until(
      () => terminal.text.match(/ready>/g)?.length === 2,
      () => terminal.text,
    );
    terminal.type('stty -a | grep -oE -- "-?icanon"\r');
    await terminal.see(/^icanon/m);
    const { buffer, modes } = terminal.emulator;
    expect([buffer.active.type, modes.mouseTrackingMode, modes.wraparoundMode]).toEqual([
      'normal',
      'none',
      true,
    ]);
    expect(terminal.raw.lastIndexOf('[?25h')).toBeGreaterThan(terminal.raw.lastIndexOf('[?25l'));
  }

  it.each([
    ['quit', ({ terminal }) => terminal.type(`${KEYS.escape}${KEYS.up}\r`)],
    ['Ctrl-C', ({ terminal }) => terminal.type('\u0003')],
    ['SIGTERM', ({ pid }) => process.kill(pid, 'SIGTERM')],
  ])('after %s, while a bot thinks', async (_, end) => {
    const app = await inShell();
    end(app);
    await expectRestored(app.terminal);
  });

  it('after a thrown error, which it shows in one line', async () => {
    const { terminal, pid } = await inShell();
    process.kill(pid, 'SIGUSR2');
    await expectRestored(terminal);
    expect(terminal.text).toMatch(/^noggin: boom\nready>/m);
  });

  it('after Ctrl-Z, and the game goes on after fg', async () => {
    const { terminal } = await inShell();
    terminal.type('\u001A');
    await expectRestored(terminal);
    terminal.type('fg\r');
    await terminal.see('Paused');
    terminal.type('\r');
    expect(await terminal.see('orange')).toMatch(/Bag.*Spin/s);
    terminal.type('\u0003');
  });
});

describe('looks', () => {
  const colors = async (flags, env) => {
    const terminal = open(`ingenious --no-animation ${flags}`, { env });
    await terminal.see('Esc pause');
    return { terminal, codes: sgr(terminal.raw).filter((code) => /^(3[0-8]|4[0-8]|9\d|10\d)\b/.test(code)) };
  };

  it.each([
    [{ COLORTERM: 'truecolor' }, /^[34]8;2;/],
    [{}, /^[34]8;5;/],
    [{ TERM: 'xterm' }, /^\d+$/],
  ])('uses the colours of %j, and the default for text', async (env, form) => {
    const { terminal, codes } = await colors('', env);
    expect(codes.length).toBeGreaterThan(12);
    expect(codes.filter((code) => !form.test(code))).toEqual([]);
    const status = terminal.emulator.buffer.active.getLine(21).getCell(40);
    expect([status.isFgDefault(), status.isBgDefault()]).toEqual([true, true]);
  });

  it.each([
    ['', { NO_COLOR: '1' }],
    ['--no-color', {}],
  ])('has no colour code with %j %j', async (flags, env) => {
    expect((await colors(flags, env)).codes).toEqual([]);
  });

  it.each(['', ...GAMES.map(({ id }) => id)])('draws "noggin %s" in ASCII alone', async (game) => {
    const terminal = open(`${game} --ascii --no-animation`);
    await terminal.see('help');
    terminal.type('\r');
    terminal.type('?');
    await terminal.see('Esc back');
    expect(terminal.raw.match(/\P{ASCII}/gu)).toBeNull();
  });
});

it('writes nothing while nothing moves', async () => {
  const idle = open('ingenious --no-animation');
  await idle.see('Esc pause');
  const written = idle.raw.length;
  await open('pairs').see('0:02');
  expect(idle.raw.length).toBe(written);
});
