import type { GameTypes } from '@noggin/core';
import type { GameElement } from '../element/game-element.ts';
import { connectAddress } from './game-link.ts';
import { connectMenu } from './game-menu.ts';

const game = document.getElementById('game') as GameElement<GameTypes>;

connectMenu(game, document.getElementById('menu') as HTMLDialogElement);
connectAddress(game, document.getElementById('link-note') as HTMLElement);
