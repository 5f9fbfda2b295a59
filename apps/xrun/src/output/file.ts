import { readFile, writeFile } from 'node:fs/promises';
import { InputError } from '@noggin/core';
import { messageOf, quote } from '@noggin/core/common/errors';
import { toXml } from '@noggin/ingenious-pictures/svg';
import type { Snapshot } from '../snapshot.ts';
import { poster } from './poster.ts';

type Format = 'svg' | 'png' | 'html';

/** @throws InputError */
export function formatOf(path: string): Format {
  const format = /\.(svg|png|html)$/i.exec(path)?.[1]?.toLowerCase();
  if (format) return format as Format;
  throw new InputError(`--out must name a .svg or a .png file, or a .html page, not ${quote(path)}.`);
}

async function toPng(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  const asset = (name: string): Promise<Buffer> => readFile(new URL(name, import.meta.url));
  await initWasm(await asset('resvg.wasm'));
  // The renderer sees no system fonts, and drops text silently unless it is given one.
  const font = { fontBuffers: [await asset('font.woff2')], defaultFontFamily: 'Inter' };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: 1.5 } }).render().asPng();
}

export async function pictureOf(
  snapshot: Snapshot,
  format: 'svg' | 'png',
  coordinates = false,
): Promise<string | Uint8Array> {
  const svg = toXml(poster(snapshot, coordinates));
  return format === 'svg' ? `${svg}\n` : toPng(svg);
}

/** @throws InputError */
export async function writeOut(path: string, contents: string | Uint8Array): Promise<void> {
  try {
    await writeFile(path, contents);
  } catch (error) {
    throw new InputError(`${quote(path)} can't be written: ${messageOf(error)}`);
  }
}
