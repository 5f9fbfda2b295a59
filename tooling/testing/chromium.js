import { chromium } from 'playwright-core';
import { ensureBrowser } from './browser.js';

export function launchChromium() {
  return chromium.launch({
    executablePath: ensureBrowser(),
    args: ['--disable-quic', '--disable-gpu'],
  });
}
