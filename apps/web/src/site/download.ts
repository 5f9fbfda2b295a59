/** Safari reads a download's address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

/**
 * The text of a game's classic script. A page that was opened from disk can neither fetch a file nor link to one as a
 * download, so the text comes inside another script.
 */
export function scriptText(game: string): Promise<string> {
  const script = document.createElement('script');
  script.src = `downloads/${game}.js`;
  document.head.append(script);
  return new Promise<string>((resolve, reject) => {
    script.onload = () => resolve(script.dataset.text ?? '');
    script.onerror = reject;
  }).finally(() => script.remove());
}

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
