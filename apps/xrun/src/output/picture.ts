import { readFile, writeFile } from 'node:fs/promises';
import { InputError } from '@noggin/core';
import { messageOf, quote } from '@noggin/core/common/errors';
import type { Frame } from '@noggin/core/games/ingenious/viewer/frames';
import { toXml } from '@noggin/ingenious-pictures/svg';
import { poster } from './poster.ts';

type Format = 'svg' | 'png';

/** @throws InputError */
export function pictureFormat(path: string): Format {
  const format = /\.(svg|png)$/i.exec(path)?.[1]?.toLowerCase();
  if (format) return format as Format;
  throw new InputError(`--out must name a .svg or a .png file, not ${quote(path)}.`);
}

async function toPng(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  const asset = (name: string): Promise<Buffer> => readFile(new URL(name, import.meta.url));
  await initWasm(await asset('resvg.wasm'));
  // The renderer sees no system fonts, and drops text silently unless it is given one.
  const font = { fontBuffers: [await asset('font.woff2')], defaultFontFamily: 'Inter' };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: 1.5 } }).render().asPng();
}

export async function writePicture(
  path: string,
  format: Format,
  frame: Frame,
  coordinates = false,
): Promise<void> {
  const svg = toXml(poster(frame, coordinates));
  const contents = format === 'svg' ? `${svg}\n` : await toPng(svg);
  try {
    await writeFile(path, contents);
  } catch (error) {
    throw new InputError(`${quote(path)} can't be written: ${messageOf(error)}`);
  }
}
