import type { GameRecord, GameTypes } from '@noggin/core';
import type { GameElement } from '../shell/game-element.ts';

const SETTINGS = ['seed', 'stars', 'colors', 'limit', 'cards', 'delay', 'grid', 'rules', 'players'];

const game = document.getElementById('game') as GameElement<GameTypes>;
const query = new URLSearchParams(location.search);
// This tab's own last deal is in the address to be shared, and is no invitation after a reload.
if (history.state?.own) query.delete('seed');

/** Tries each value by itself, so that a bad one costs no other. Returns why those were dropped. */
async function applyLink(): Promise<string[]> {
  const faults: string[] = [];
  const note = ({ detail }: CustomEvent<{ message: string }>): number => faults.push(detail.message);
  game.addEventListener('noggin-error', note);
  for (const name of SETTINGS.filter((each) => query.get(each))) {
    const before = faults.length;
    game.setAttribute(name, query.get(name) ?? '');
    await game.updateComplete;
    if (faults.length > before) game.removeAttribute(name);
  }
  game.removeEventListener('noggin-error', note);
  return faults;
}

const linkNote = document.getElementById('link-note') as HTMLElement;
const faults = await applyLink();
linkNote.textContent = faults.length ? `Left out of this link: ${faults.join(' ')}` : '';

// A deal is its seed and its settings, so the address holds both. Names stay out of it.
game.addEventListener('noggin-start', () => {
  const { seed, options } = game.save() as GameRecord;
  const { players, ...settings } = options;
  const address = new URLSearchParams({ seed, ...settings });
  if (players.length > 1 || game.localName === 'noggin-pairs')
    address.set('players', players.map(({ bot }) => (bot ? `bot:${bot}` : ' ')).join());
  history.replaceState({ own: seed !== query.get('seed') }, '', `?${address}`);
  linkNote.textContent = '';
  game.scrollIntoView();
});
