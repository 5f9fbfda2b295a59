import { textWidth } from '@noggin/canvas';
import type { Game } from '@noggin/core';
import { isLeft } from '@noggin/core/daily/status';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../app-context.ts';
import { Clickable } from '../components/clickable.tsx';
import { DailyMark } from '../components/daily-mark.tsx';
import { Styled } from '../components/styled.tsx';
import type { GameDaily } from '../hooks/use-dailies.ts';

/** The heading, the games, and their streaks. */
export const TODAY_ROWS = 3;
const WIDTH = 72;

interface TodayProps {
  readonly today: string;
  readonly dailies: readonly GameDaily[];
  onPlay(game: Game): void;
}

/** The menu's look at today's deals: which are left, and the streaks. A click plays one. */
export function Today({ today, dailies, onPlay }: TodayProps): ReactNode {
  const { session, words } = useAppContext();
  const left = dailies.filter(({ state }) => isLeft(state)).length;
  const heading = ` ${words.daily.left(today, left)} `;
  const rule = WIDTH - textWidth(heading);
  return (
    <Box flexDirection="column" width={WIDTH} flexShrink={0}>
      <Clickable onClick={() => session.go('daily')}>
        <Styled dim>{'─'.repeat(Math.floor(rule / 2))}</Styled>
        <Styled bold>{heading}</Styled>
        <Styled dim>{'─'.repeat(Math.ceil(rule / 2))}</Styled>
      </Clickable>
      <Box>
        {dailies.map(({ game, state, text, streakText }) => (
          <Clickable
            key={game.id}
            width={Math.floor(WIDTH / dailies.length)}
            flexDirection="column"
            alignItems="center"
            onClick={() => onPlay(game)}
          >
            <Box columnGap={1}>
              <DailyMark state={state} />
              <Styled>{game.title}</Styled>
            </Box>
            <Styled dim>{streakText || text}</Styled>
          </Clickable>
        ))}
      </Box>
    </Box>
  );
}
