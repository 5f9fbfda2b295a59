import type { Match } from '@noggin/core';
import type { CatalogId } from '@noggin/core/games/catalog';
import { en } from '@noggin/core/words/en';
import type { ReactNode } from 'react';
import { Frame } from '../components/frame.tsx';
import { useApp } from '../context.ts';
import { GAME_VIEWS } from '../games/views.ts';

export function Play(): ReactNode {
  const { session, size } = useApp().shell;
  const { game, scene, options, caption, elapsedMs } = session.match as Match;
  const view = GAME_VIEWS[game.id as CatalogId];
  return (
    <Frame
      title={view.ownTitle ? undefined : `${game.title}${session.practice ? ' · Practice, not ranked' : ''}`}
      aside={game.clocked ? en.clock(elapsedMs) : ''}
      status={caption || scene.status}
      keys={view.keys?.(scene) ?? game.controls.legend(options)}
      exits={[
        ['?', 'help'],
        ['Esc', 'pause'],
      ]}
    >
      <view.Table scene={scene} size={{ width: size.width, height: size.height - (view.ownTitle ? 2 : 3) }} />
    </Frame>
  );
}
