import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '@noggin/testing/command';
import { visit } from './tab.ts';

export const DIST = join(root, 'apps/web/dist');

export const fileUrl = (...path) => pathToFileURL(join(...path)).href;

/** A tab on a file, with no network. */
export async function openFromDisk(url, settings) {
  const tab = await visit('blank.html', { ...settings, markup: '<!doctype html>' });
  await tab.page.context().setOffline(true);
  await tab.page.goto(url);
  return tab;
}

/** Presses a button, and saves its download in a folder. Returns the file's path. */
export async function saveDownload({ page, button }, name, folder) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
