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
