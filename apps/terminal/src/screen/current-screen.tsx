import { type Game, type GameId, readOptions } from '@noggin/core';
import { SetUp } from '@noggin/core/session';
import { type ReactNode, useState } from 'react';
import type { GameView } from '../games/game-view.ts';
import type { PlayContext } from '../play-context.ts';
import { Help, type HelpTopic } from './screens/help.tsx';
import { Menu } from './screens/menu.tsx';
import { Pause } from './screens/pause.tsx';
import { Play } from './screens/play.tsx';
import { Result } from './screens/result.tsx';
import { Scores } from './screens/scores.tsx';
import { Setup } from './screens/setup.tsx';

export interface CurrentScreenProps {
  readonly context: PlayContext;
  /** The view of every game in the catalog. */
  readonly views: ReadonlyMap<GameId, GameView>;
  onQuit(): void;
}

/** The screen that the session is on. Each starts afresh whenever it comes on show. */
export function CurrentScreen({ context, views, onQuit }: CurrentScreenProps): ReactNode {
  const { session } = context;
  const { match } = session;
  // The set-up is held here, since other screens open it and it must outlast a visit to the help.
  const [setUp, setSetUp] = useState<SetUp>();
  const viewOf = ({ id }: Game): GameView => views.get(id) as GameView;

  function openSetUp(game: Game, options: object): void {
    setSetUp(new SetUp(game, options, session.environment.archive.names));
    session.go('setup');
  }

  function helpTopic(): HelpTopic | undefined {
    if (session.base === 'setup' && setUp)
      return { game: setUp.game, view: viewOf(setUp.game), options: readOptions(setUp.game) };
    if (session.base === 'menu' || !match) return undefined;
    return { game: match.game, view: viewOf(match.game), options: match.options };
  }

  const topic = helpTopic();
  const actions = session.actions({
    lesson: topic?.game.lesson && (() => session.startLesson(topic.game)),
    setUp: match && (() => openSetUp(match.game, match.options)),
    quit: onQuit,
  });

  switch (session.screen) {
    case 'menu':
      return (
        <Menu
          context={context}
          actions={actions}
          onChoose={(game) => openSetUp(game, context.options(game))}
          onQuit={onQuit}
        />
      );
    case 'setup':
      return setUp && <Setup setUp={setUp} lesson={actions.find(({ id }) => id === 'lesson')} />;
    case 'play':
      return match && <Play match={match} view={viewOf(match.game)} />;
    case 'pause':
      return match && <Pause title={match.game.title} actions={actions} />;
    case 'result':
      return match && <Result match={match} view={viewOf(match.game)} actions={actions} />;
    case 'scores':
      return <Scores actions={actions} />;
    case 'help':
      return <Help topic={topic} actions={actions} />;
  }
}
