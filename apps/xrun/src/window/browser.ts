import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'brave-browser',
];
const APPLICATIONS = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

const QUIET = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export function hasDisplay(): boolean {
  return process.platform === 'darwin' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** `NOGGIN_BROWSER`, or else the first Chrome or relative that is installed. */
export function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const installed = [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...APPLICATIONS,
  ];
  return process.env.NOGGIN_BROWSER || installed.find(existsSync);
}

/** Opens a plain window with a profile of its own. Both go when this process does. */
export function openWindow(browser: string, url: string): ChildProcess {
  const profile = mkdtempSync(join(tmpdir(), 'xrun-'));
  // Chromium refuses to start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox', '--test-type'] : [];
  const child = spawn(
    browser,
    [`--app=${url}`, `--user-data-dir=${profile}`, '--window-size=1100,740', ...QUIET, ...asRoot],
    {
      stdio: 'ignore',
      detached: true,
    },
  );
  process.on('exit', () => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It has gone already.
    }
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  child.unref();
  return child;
}
