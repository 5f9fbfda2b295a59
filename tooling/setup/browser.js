import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pnpm } from './workspace.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** @param {string} name */
function onPath(name) {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

async function findBrowser() {
  const { chromium } = await import('playwright-core');
  return [...NAMES.flatMap(onPath), MAC_CHROME, chromium.executablePath()].find(existsSync);
}

function installBrowser() {
  if (process.getuid?.() === 0 && onPath('apt-get').some(existsSync)) {
    console.error("The browser tests need Chromium: installing the system's package.");
    spawnSync('sh', ['-c', 'apt-get update && apt-get install -y chromium'], {
      stdio: ['ignore', 2, 2],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    return;
  }
  console.error("The browser tests need Chromium: downloading Playwright's build.");
  try {
    pnpm(['--filter=@noggin/tooling', 'exec', 'playwright-core', 'install', 'chromium']);
  } catch (error) {
    console.error(String(error));
  }
}

/** The path of a Chrome or Chromium for tests and screenshots: NOGGIN_BROWSER, one on the PATH, or a new install. */
export async function ensureBrowser() {
  const found = process.env.NOGGIN_BROWSER || (await findBrowser());
  if (found) return found;
  installBrowser();
  const installed = await findBrowser();
  if (installed) return installed;
  throw new Error('No Chrome or Chromium could be installed. Run: NOGGIN_BROWSER=/path/to/chrome npm test');
}
