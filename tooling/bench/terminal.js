import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { noggin, run } from '@noggin/testing/command';
import { KEYS, TestTerminal } from '@noggin/testing/terminal';
import { homeWithManyGames } from './history.js';
import { medians, print, succeeded, time } from './measure.js';

/** The menu may take this many times as long as bare Node. Speed is never tested, so it is checked here. */
const MENU_LIMIT = 8;

/**
 * Resolves as soon as the program writes this text.
 * @param {TestTerminal} terminal @param {string} text
 */
function waitForOutput(terminal, text) {
  const from = terminal.raw.length;
  return new Promise((resolve) =>
    terminal.pty.onData(() => terminal.raw.includes(text, from) && resolve(undefined)),
  );
}

/** @param {Record<string, string>} [env] */
async function firstFrame(env) {
  const terminal = new TestTerminal([], { env });
  await waitForOutput(terminal, 'Quit');
  const ms = performance.now() - terminal.startedAt;
  await terminal.close();
  return ms;
}

export async function startUp() {
  const env = homeWithManyGames();
  const [bare = 0, ...others] = await medians(
    15,
    () => time(() => run(process.execPath, ['-e', '0'])),
    () => firstFrame(),
    () => firstFrame(env),
    () => time(() => succeeded(noggin(['--help']))),
    () => time(() => succeeded(noggin(['starblind', '--plain']))),
  );
  print('node -e 0', `${bare.toFixed(0)} ms`);
  ["The menu's first frame", 'The same, with 100,000 stored games', 'noggin --help', 'Line mode'].forEach(
    (what, index) => {
      print(what, `${((others[index] ?? 0) / bare).toFixed(1)} times that`);
    },
  );

  const withinLimit = others.slice(0, 2).every((ms) => ms <= MENU_LIMIT * bare);
  print(`The menu's limit of ${MENU_LIMIT} times`, withinLimit ? 'kept' : 'EXCEEDED');
  if (!withinLimit) process.exitCode = 1;

  const start = () => time(() => succeeded(run('npm', ['start', '--', '--help'])));
  await start();
  print('A second npm start', `${(await start()).toFixed(0)} ms`);

  const terminal = new TestTerminal(['--no-animation'], { env });
  await terminal.see('Quit');
  terminal.type(`${KEYS.up}${KEYS.up}\r`);
  print(
    'Opening the scoreboard with 100,000 results',
    `${(await time(() => waitForOutput(terminal, 'ranked games'))).toFixed(0)} ms`,
  );
  await terminal.close();
}

/** The processor time that a process has used, in clock ticks, usually of 10 ms. @param {number} pid */
function ticks(pid) {
  const [user, system] =
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11, 13) ?? [];
  return Number(user) + Number(system);
}

export async function responsiveness() {
  const terminal = new TestTerminal(['ingenious', '--players', '6', '--seed', 'bench']);
  await terminal.see('Bag');
  await sleep(1000);
  if (process.platform === 'linux') {
    const before = ticks(terminal.pty.pid);
    await sleep(3000);
    print('Processor ticks in 3 s of a still screen', `${ticks(terminal.pty.pid) - before}`);
  } else print('Processor ticks in 3 s of a still screen', 'measured on Linux only');

  for (let press = 0; press < 90; press++) {
    terminal.type(Math.floor(press / 9) % 2 ? KEYS.up : KEYS.down);
    await sleep(30);
  }
  terminal.type('u');
  print(
    'Six players: key to screen, after 3 s of a held arrow',
    `${(await time(() => waitForOutput(terminal, 'nothing to undo'))).toFixed(0)} ms`,
  );
  await terminal.close();
}
