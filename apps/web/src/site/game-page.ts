import type { GameRecord, GameTypes } from '@noggin/core';
import type { GameElement } from '../shell/game-element.ts';

const game = document.getElementById('game') as GameElement<GameTypes>;
const query = new URLSearchParams(location.search);

for (const name of ['seed', 'stars', 'colors', 'limit', 'cards', 'delay', 'grid', 'rules', 'players']) {
  if (query.get(name)) game.setAttribute(name, query.get(name) ?? '');
}

// A deal is its seed and its settings, so the address holds both. Names stay out of it.
game.addEventListener('noggin-start', () => {
  const { seed, options } = game.save() as GameRecord;
  const { players, ...settings } = options;
  const address = new URLSearchParams({ seed, ...settings });
  if (players.length > 1 || game.localName === 'noggin-pairs')
    address.set('players', players.map(({ bot }) => (bot ? `bot:${bot}` : ' ')).join());
  history.replaceState(null, '', `?${address}`);
  game.scrollIntoView();
});
