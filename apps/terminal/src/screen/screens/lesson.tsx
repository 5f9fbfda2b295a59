import { wrapWords } from '@noggin/canvas';
import type { LessonPage } from '@noggin/core/session';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../app-context.ts';
import { Styled } from '../components/styled.tsx';

/** Starts a lesson where one is offered. No game has a use for it. */
export const LESSON_KEY = 'I';

/** The heading and two lines. It never changes, so that the table below keeps still. */
export const LESSON_ROWS = 3;

interface LessonPanelProps {
  readonly page: LessonPage;
  /** The answer to the last try, which stands in place of the step's text. */
  readonly caption: string;
}

export function LessonPanel({ page, caption }: LessonPanelProps): ReactNode {
  const { size, words } = useAppContext();
  const heading = words.lesson.heading(page.number, page.count, page.title);
  return (
    <Box flexDirection="column" alignItems="center" height={LESSON_ROWS} flexShrink={0}>
      <Styled bold fill={page.done ? 'green' : 'purple'}>{` ${heading} `}</Styled>
      {wrapWords(caption || page.text, size.width).map((line) => (
        <Styled key={line} bold>
          {line}
        </Styled>
      ))}
    </Box>
  );
}
