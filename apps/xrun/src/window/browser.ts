// Chooses a browser, and tries the next where one shows nothing.
import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import open from 'open';
import { openChromium, openFirefox } from './own-window.ts';

const CHROMIUM = /chrom|edge|brave|vivaldi/i;
const FIREFOX = /firefox|librewolf|waterfox/i;

/** How long a page may take: in a new profile, in the user's own browser, and where the flags were a guess. */
const NEW_PROFILE_MS = 30_000;
const OWN_BROWSER_MS = 15_000;
const GUESS_MS = 8000;

interface Attempt {
  start(url: string): ChildProcess | Promise<ChildProcess>;
  readonly limitMs: number;
}

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** The first that is installed: of these commands, applications on macOS, or programs on Windows. */
function installed(commands: string[], applications: string[], programs: string[]): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': x86 } = process.env;
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  return [
    ...within(PATH.split(delimiter), commands),
    ...applications.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...within([PROGRAMFILES, x86, LOCALAPPDATA], programs),
  ].find(existsSync);
}

function inNewProfile(browser: string): Attempt {
  const name = basename(browser);
  if (FIREFOX.test(name)) return { start: (url) => openFirefox(browser, url), limitMs: NEW_PROFILE_MS };
  // An unknown name may be a script around Chromium.
  return {
    start: (url) => openChromium(browser, url),
    limitMs: CHROMIUM.test(name) ? NEW_PROFILE_MS : GUESS_MS,
  };
}

/** Hands the address to a browser, or to the default one, as a click on a link would. */
function asLink(name?: string): Attempt {
  return { start: (url) => open(url, name ? { app: { name } } : {}), limitMs: OWN_BROWSER_MS };
}

function attempts(): Attempt[] {
  const named = process.env.NOGGIN_BROWSER;
  if (named) return named === 'default' ? [asLink()] : [inNewProfile(named), asLink(named)];
  const chromium = installed(
    [
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'microsoft-edge',
      'brave-browser',
    ],
    ['Google Chrome', 'Chromium', 'Microsoft Edge'],
    ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'],
  );
  // Only a system with no default browser gets this far, and macOS and Windows always have one.
  const firefox = installed(['firefox', 'firefox-esr'], [], []);
  return [chromium && inNewProfile(chromium), asLink(), firefox && inNewProfile(firefox)].flatMap(
    (attempt) => attempt || [],
  );
}

function succeeds({ start, limitMs }: Attempt, url: string, opened: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const fail = (): void => resolve(false);
    setTimeout(fail, limitMs).unref();
    void opened.then(() => resolve(true));
    // A program that ends well may have handed the address to a browser that is still starting.
    Promise.resolve(start(url)).then(
      (child) => child.on('error', fail).on('exit', (code) => code !== 0 && fail()),
      fail,
    );
  });
}

/** Shows an address in a browser. `opened` resolves once the page has loaded. Returns whether it did. */
export async function openPage(url: string, opened: Promise<unknown>): Promise<boolean> {
  for (const attempt of attempts()) if (await succeeds(attempt, url, opened)) return true;
  return false;
}
