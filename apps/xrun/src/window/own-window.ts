// A browser's window with a profile of its own. Both go when this process does.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const WINDOWS = process.platform === 'win32';
/** Chromium makes a socket in its temporary folder, and won't start if that path is over 107 bytes. */
const LONGEST_TMPDIR = 40;

const CHROMIUM_FLAGS = [
  '--window-size=1280,800',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  // A new profile would otherwise ask to unlock the keyring, or on macOS the keychain.
  '--password-store=basic',
  '--use-mock-keychain',
];

/** A new profile would otherwise open with welcome pages and questions in front of ours. */
const FIREFOX_SETTINGS = {
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'termsofuse.bypassNotification': true,
};

function killTree(pid: number): void {
  if (WINDOWS) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' });
  else process.kill(-pid, 'SIGKILL');
}

function start(browser: string, argumentsFor: (profile: string) => string[]): ChildProcess {
  const parent = process.platform === 'linux' && tmpdir().length > LONGEST_TMPDIR ? '/tmp' : tmpdir();
  const profile = mkdtempSync(join(parent, 'xrun-'));
  const child = spawn(browser, argumentsFor(profile), {
    stdio: 'ignore',
    detached: !WINDOWS,
    // A browser that is killed leaves its temporary files, so they go where the profile is.
    env: { ...process.env, TMPDIR: profile },
  });
  process.on('exit', () => {
    try {
      if (child.pid) killTree(child.pid);
    } catch {
      // It has gone already.
    }
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  child.unref();
  return child;
}

export function openChromium(browser: string, url: string): ChildProcess {
  // Chromium refuses to start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox', '--test-type'] : [];
  return start(browser, (profile) => [
    `--app=${url}`,
    `--user-data-dir=${profile}`,
    ...CHROMIUM_FLAGS,
    ...asRoot,
  ]);
}

export function openFirefox(browser: string, url: string): ChildProcess {
  return start(browser, (profile) => {
    const settings = Object.entries(FIREFOX_SETTINGS).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(profile, 'user.js'), settings.join(''));
    // On Windows, the program that is started hands over to another and ends, unless it is told to wait.
    return ['--no-remote', '--profile', profile, ...(WINDOWS ? ['--wait-for-browser'] : []), url];
  });
}
