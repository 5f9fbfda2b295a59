import { fit } from '@noggin/canvas';
import type { Game } from '@noggin/core';
import { clamp, range } from '@noggin/core/common/values';
import { addDays } from '@noggin/core/daily/calendar';
import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { useAppContext } from '../app-context.ts';
import { ChoiceList } from '../components/choices.tsx';
import { Clickable } from '../components/clickable.tsx';
import { DailyMark } from '../components/daily-mark.tsx';
import { Frame } from '../components/frame.tsx';
import { Pager } from '../components/pager.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Styled } from '../components/styled.tsx';
import { useChoices } from '../hooks/use-choices.ts';
import { type GameDaily, useDailies } from '../hooks/use-dailies.ts';
import { useLiveState } from '../hooks/use-live-state.ts';
import { useToday } from '../hooks/use-today.ts';
import { PAGE_STEPS, SIDEWAYS_STEPS } from '../input/steps.ts';

const WEEK = 7;
const MOST_WEEKS = 3;
const LIST_WIDTH = 49;
const STATE_WIDTH = 16;
const DAY_WIDTH = 4;
/** The same for both notes, so that the list keeps still. */
const NOTE_ROWS = 3;

interface CalendarProps {
  readonly dailies: readonly GameDaily[];
  readonly days: readonly string[];
  readonly chosen: string;
  onChoose(day: string): void;
}

/** A column for each day, with a tick in the row of each game that was finished on it. */
function Calendar({ dailies, days, chosen, onChoose }: CalendarProps): ReactNode {
  const { archive } = useAppContext().session.environment;
  const finished = useMemo(() => dailies.map(({ game }) => archive.dailies(game.id)), [archive, dailies]);
  return days.map((day) => (
    <Clickable
      key={day}
      width={DAY_WIDTH}
      flexDirection="column"
      alignItems="center"
      onClick={() => onChoose(day)}
    >
      <Styled inverse={day === chosen} bold={day === chosen} dim={day !== chosen}>
        {day === chosen ? `[${day.slice(-2)}]` : day.slice(-2)}
      </Styled>
      {dailies.map(({ game, state }, row) =>
        day === chosen || finished[row]?.has(day) ? (
          <DailyMark key={game.id} state={day === chosen ? state : 'done'} />
        ) : (
          <Styled key={game.id} dim>
            ·
          </Styled>
        ),
      )}
    </Clickable>
  ));
}

/** Today's deals with their states and streaks, and the way back to those of earlier days. */
export function Daily({ onPlay }: { onPlay(game: Game, day: string): void }): ReactNode {
  const { session, size, words } = useAppContext();
  const today = useToday();
  // Today is kept as no date, so that the screen goes on to the next day at midnight.
  const [pastDay, setPastDay] = useLiveState<string | undefined>(() => undefined);
  const day = (): string => pastDay() ?? session.today;
  const choose = (wanted: string): void => setPastDay(wanted < session.today ? wanted : undefined);
  const dailies = useDailies(day());
  const todays = useDailies(today);
  const choices = useChoices(() =>
    dailies.map(({ game, text }, row) => ({
      label: game.title,
      detail: fit(text, STATE_WIDTH) + (todays[row]?.streakText ?? ''),
      run: () => onPlay(game, day()),
    })),
  );

  function press(key: string): void {
    const days = SIDEWAYS_STEPS[key] ?? WEEK * (PAGE_STEPS[key] ?? 0);
    if (days) choose(addDays(day(), days));
    else if (key === 'End') choose(today);
    else if (!choices.press(key)) session.press(key);
  }

  const shown = WEEK * clamp(Math.floor((size.width - LIST_WIDTH) / (WEEK * DAY_WIDTH)), 1, MOST_WEEKS);
  let lastShown = today;
  while (addDays(lastShown, -shown) >= day()) lastShown = addDays(lastShown, -shown);
  return (
    <Frame
      title={words.shared.actions.daily.label}
      legend={[
        { keys: words.keys.leftAndRight, action: words.legend.otherDays },
        { key: 'Enter', action: words.legend.play },
        ...(pastDay() ? [{ key: 'End', action: words.legend.today }] : []),
      ]}
      exits={[{ key: 'Escape', action: words.legend.back }]}
      onKey={press}
    >
      <Pager
        title={words.daily[pastDay() ? 'pastDay' : 'today'](day())}
        onTurn={(step) => choose(addDays(day(), step))}
      />
      <Box marginY={2} alignItems="flex-end">
        <ChoiceList choices={choices} width={LIST_WIDTH} />
        <Calendar
          dailies={dailies}
          days={range(1 - shown, 0).map((offset) => addDays(lastShown, offset))}
          chosen={day()}
          onChoose={choose}
        />
      </Box>
      <Box height={NOTE_ROWS}>
        <Paragraph dim>{words.daily[pastDay() ? 'aboutPastDay' : 'aboutToday']}</Paragraph>
      </Box>
    </Frame>
  );
}
