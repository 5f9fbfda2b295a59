declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** UTF-16 shows in a byte-order mark or, without one, in the zero half of the first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : 'utf-8';
}

/** The text of a file in UTF-8, UTF-16 or, as older Windows editors save it, Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (encoding !== 'utf-8' || !text.includes('\ufffd')) return text;
  // Some versions of Node decode Windows-1252 as Latin-1, which lacks the curly quotes.
  return new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\u0091-\u0094]/g, (quote) => '‘’“”'.charAt(quote.charCodeAt(0) - 0x91));
}
