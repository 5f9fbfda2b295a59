import type { Game, Options } from '@noggin/core';
import { wrapWords } from '@noggin/core/common/text';
import type { Action } from '@noggin/core/session';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameView } from '../../games/game-view.ts';
import { useAppContext } from '../app-context.ts';
import { Frame } from '../components/frame.tsx';
import { Keys } from '../components/keys.tsx';
import { Styled } from '../components/styled.tsx';
import { useChoices } from '../hooks/use-choices.ts';
import { fromGameLegend } from '../legend.ts';

const WIDTH = 76;

export interface HelpTopic {
  readonly game: Game;
  readonly view: GameView;
  readonly options: Options;
}

interface HelpProps {
  /** Without a game, the help is about the app. */
  readonly topic: HelpTopic | undefined;
  readonly actions: readonly Action[];
}

export function Help({ topic, actions }: HelpProps): ReactNode {
  const { session, words } = useAppContext();
  const choices = useChoices(() => actions);
  const press = (key: string): boolean => choices.press(key) || session.press(key);
  const paragraphs = topic ? [...topic.game.help, ...(topic.view.help ?? [])] : words.help;
  // Ink's own wrapping would start some lines with a space.
  const wrapped = paragraphs.map((paragraph) => wrapWords(paragraph, WIDTH).join('\n'));
  return (
    <Frame
      title={topic?.game.title ?? words.title}
      aside={words.shared.actions.help.label}
      legend={[]}
      exits={[{ key: 'Escape', action: words.legend.back }]}
      onKey={press}
    >
      <Box flexDirection="column" width={WIDTH} rowGap={1}>
        {wrapped.map((paragraph) => (
          <Styled key={paragraph} wrap>
            {paragraph}
          </Styled>
        ))}
        {topic && <Keys legend={fromGameLegend(topic.game.controls.legend(topic.options))} onKey={press} />}
      </Box>
    </Frame>
  );
}
