import { chromium } from 'playwright-core';
import { ensureBrowser } from '../setup/browser.js';

export async function launchChromium() {
  return chromium.launch({
    executablePath: await ensureBrowser(),
    args: ['--disable-quic', '--disable-gpu'],
  });
}
