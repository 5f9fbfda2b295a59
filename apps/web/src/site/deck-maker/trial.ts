import { html, render } from 'lit';
import type { DeckCard } from '../../games/pairs/deck.ts';
import { words } from './words/index.ts';

/** Plays a deck over the page, as the download will play it, but storing nothing. */
export function tryDeck(title: string, deck: readonly DeckCard[]): void {
  const dialog = document.createElement('dialog');
  dialog.className = 'full-screen';
  dialog.setAttribute('aria-label', words.finish.try);
  dialog.addEventListener('close', () => dialog.remove());
  render(
    html`
      <div class="trial-bar">
        <button class="button" @click=${() => dialog.close()}>${words.finish.back}</button>
        <b dir="auto">${title}</b>
      </div>
      <noggin-pairs id="game" storage-key="none" .deck=${deck}></noggin-pairs>
    `,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
}
