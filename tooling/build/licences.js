import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** @param {string} folder */
async function notice(folder) {
  const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const file = (await readdir(folder)).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const text = file ? await readFile(join(folder, file), 'utf8') : 'The package ships no licence file.';
  return `${name} ${version} (${license ?? 'see below'})\n\n${text.trim()}\n`;
}

/**
 * The licence notice of every installed package that one of these files belongs to.
 * @param {string[]} files
 */
export async function licenceNotices(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/')) ?? []));
  const notices = await Promise.all([...folders].map(notice));
  return [...new Set(notices)].sort().join(`\n${'-'.repeat(72)}\n\n`);
}
