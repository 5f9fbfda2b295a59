import type { GameTypes } from '@noggin/core';
import type { GameElement } from '../shell/game-element.ts';

const game = document.getElementById('game') as GameElement<GameTypes>;
const seed = new URLSearchParams(location.search).get('seed');

if (seed) game.setAttribute('seed', seed);
game.addEventListener('noggin-start', () => {
  history.replaceState(null, '', `?${new URLSearchParams({ seed: game.save()?.seed ?? '' })}`);
});
