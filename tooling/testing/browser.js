import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** @param {string} name */
function onPath(name) {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

function findBrowser() {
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
  const cli = fileURLToPath(new URL('cli.js', import.meta.resolve('playwright-core')));
  spawnSync(process.execPath, [cli, 'install', 'chromium'], { stdio: ['ignore', 2, 2] });
}

/** The path of a Chrome or Chromium for tests and screenshots: NOGGIN_BROWSER, one on the PATH, or a new install. */
export function ensureBrowser() {
  const found = process.env.NOGGIN_BROWSER || findBrowser();
  if (found) return found;
  installBrowser();
  const installed = findBrowser();
  if (installed) return installed;
  throw new Error('No Chrome or Chromium could be installed. Run: NOGGIN_BROWSER=/path/to/chrome npm test');
}
