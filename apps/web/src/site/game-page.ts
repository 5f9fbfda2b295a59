import type { GameTypes } from '@noggin/core';
import type { GameElement } from '../element/game-element.ts';
import { byId } from './by-id.ts';
import { connectAddress } from './game-link.ts';
import { connectMenu } from './game-menu.ts';

const game = byId('game') as GameElement<GameTypes>;

connectMenu(game, byId('menu') as HTMLDialogElement);
connectAddress(game, byId('link-note'));
