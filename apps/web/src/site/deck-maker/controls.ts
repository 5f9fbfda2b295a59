// Small templates that the parts of the deck maker share.
import { html, type TemplateResult } from 'lit';

const ICONS = {
  close: 'M7 7l10 10M17 7 7 17',
  picture: 'M6 5h12a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 16l5-5 8 8M15.5 9.5h.01',
};

export function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** An unseen field that covers its parent, so a file can be chosen or dropped there. */
export function fileField(
  id: string,
  label: string,
  accept: string,
  open: (file: File) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // The same file may be chosen again, once it has been mended.
    input.value = '';
    if (file) open(file);
  };
  return html`<input type="file" id=${id} aria-label=${label} title=${label} accept=${accept} @change=${change}>`;
}

/** The text of the field that sent an event. */
export function textIn({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

/** A held Enter, or the second half of a double click, would press a button twice, or the one that has moved into its place. */
export function dropDoublePress(event: KeyboardEvent | MouseEvent): void {
  const again = 'key' in event ? event.repeat && event.key === 'Enter' : event.detail > 1;
  if (!again || !(event.target as Element).closest('button, .file')) return;
  event.preventDefault();
  event.stopPropagation();
}
