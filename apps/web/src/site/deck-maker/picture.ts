import { InputError } from '@noggin/core';
import { LARGEST_FILE, MEGABYTE, MOST_MEGAPIXELS, PICTURE_SIZE } from './limits.ts';
import { words } from './words/index.ts';

const JPEG_QUALITY = 0.8;

/** An image element, unlike `createImageBitmap`, also takes SVG. */
function load(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new InputError(words.picture.notPicture(file.name)));
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** A picture at the size of a card, as a `data:` URL. @throws InputError */
export async function readPicture(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw new InputError(words.largeFile(file.name, LARGEST_FILE / MEGABYTE));
  const image = await load(file);
  // A drawing may have no size of its own, and is sharp at any.
  const width = image.naturalWidth || PICTURE_SIZE;
  const height = image.naturalHeight || PICTURE_SIZE;
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new InputError(words.picture.manyPixels(file.name, MOST_MEGAPIXELS));
  const fit = PICTURE_SIZE / Math.max(width, height);
  const scale = file.type === 'image/svg+xml' ? fit : Math.min(1, fit);

  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // JPEG is the one small format that every browser writes. It would turn a transparent background black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', JPEG_QUALITY);
}
