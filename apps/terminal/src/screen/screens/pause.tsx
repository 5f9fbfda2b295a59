import type { Action, ActionId } from '@noggin/core/session';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useAppContext } from '../app-context.ts';
import { ChoiceList } from '../components/choices.tsx';
import { Frame } from '../components/frame.tsx';
import { Styled } from '../components/styled.tsx';
import { useChoices } from '../hooks/use-choices.ts';
import { choicesLegend } from '../legend.ts';

const GROUP_STARTS: readonly ActionId[] = ['restart', 'help'];

interface PauseProps {
  readonly title: string;
  readonly actions: readonly Action[];
}

/** The table is out of sight, so that a pause gives no free time to think. */
export function Pause({ title, actions }: PauseProps): ReactNode {
  const { session, words } = useAppContext();
  const choices = useChoices(() =>
    actions.map((action) => ({ ...action, startsGroup: GROUP_STARTS.includes(action.id) })),
  );
  const saved = session.saved && !session.environment.archive.notices.length;
  return (
    <Frame
      title={title}
      legend={choicesLegend(words)}
      exits={[
        { key: '?', action: words.legend.help },
        { key: 'Escape', action: words.legend.resume },
      ]}
      onKey={(key) => choices.press(key) || session.press(key)}
    >
      <Box marginBottom={1}>
        <Styled bold>{saved ? words.pause.pausedAndSaved : words.pause.paused}</Styled>
      </Box>
      <ChoiceList choices={choices} />
    </Frame>
  );
}
