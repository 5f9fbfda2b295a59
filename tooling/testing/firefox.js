import { launch } from 'puppeteer-core';
import { findOrInstallFirefox } from './browser.js';

/** Playwright drives only its own patched Firefox. Puppeteer drives the one that people have. */
export function launchFirefox() {
  const executablePath = findOrInstallFirefox();
  if (!executablePath)
    throw new Error('No Firefox was found. Install it, or run: NOGGIN_FIREFOX=/path/to/firefox npm test');
  // The time-out is there to end a hang, and a busy machine needs more than the default.
  return launch({ browser: 'firefox', executablePath, timeout: 90_000 });
}
