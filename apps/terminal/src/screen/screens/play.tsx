import type { Match } from '@noggin/core';
import type { ReactNode } from 'react';
import type { GameView } from '../../games/game-view.ts';
import { useAppContext } from '../app-context.ts';
import { bodySize, Frame } from '../components/frame.tsx';
import { useScroll } from '../hooks/use-scroll.ts';
import { usKey } from '../input/keyboard-layouts.ts';
import { fromGameLegend } from '../legend.ts';

interface PlayProps {
  readonly match: Match;
  readonly view: GameView;
}

export function Play({ match, view }: PlayProps): ReactNode {
  const { session, size, words } = useAppContext();
  const scroll = useScroll();
  const { game, scene } = match;
  const tableSize = bodySize(size, !view.ownTitle);
  const title = session.practice ? words.play.practiceTitle(game.title) : game.title;

  /** Several keys can come before the next render, so this reads the match and not the rendered scene. */
  function press(typed: string): void {
    const key = view.aliases?.[typed] ?? usKey(typed);
    if (!scroll.press(key)) session.press(key, view.layout?.(match.scene, tableSize));
  }

  return (
    <Frame
      title={view.ownTitle ? undefined : title}
      aside={game.clocked ? words.shared.clock(match.elapsedMs) : ''}
      status={match.caption || scene.status}
      legend={view.legend?.(scene) ?? fromGameLegend(game.controls.legend(match.options))}
      exits={[
        { key: '?', action: words.legend.help },
        { key: 'Escape', action: words.legend.pause },
      ]}
      onKey={press}
    >
      <view.Table
        scene={scene}
        size={tableSize}
        scroll={scroll.pages}
        dispatch={(intent) => session.dispatch(intent)}
      />
    </Frame>
  );
}
