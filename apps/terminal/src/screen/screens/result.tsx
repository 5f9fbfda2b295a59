import type { Match } from '@noggin/core';
import { wrapWords } from '@noggin/core/common/text';
import type { Action } from '@noggin/core/session';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameView } from '../../games/game-view.ts';
import { useAppContext } from '../app-context.ts';
import { ChoiceBar } from '../components/choices.tsx';
import { Confetti } from '../components/confetti.tsx';
import { bodySize, Frame } from '../components/frame.tsx';
import { Styled } from '../components/styled.tsx';
import { useChoices } from '../hooks/use-choices.ts';
import { useScroll } from '../hooks/use-scroll.ts';
import { choicesLegend } from '../legend.ts';
import { Standings } from './standings.tsx';

/** The headline, the choices, the frame's rows, and the gaps between them. */
const RESERVED_ROWS = 8;

interface ResultProps {
  readonly match: Match;
  readonly view: GameView;
  readonly actions: readonly Action[];
}

const STAR_TONES = ['red', 'orange', 'yellow'] as const;

function Headline({ text, won }: { readonly text: string; readonly won: boolean }): ReactNode {
  const stars = STAR_TONES.map((tone) => (
    <Styled key={tone} tone={tone}>
      ★
    </Styled>
  ));
  return (
    <Box columnGap={1}>
      {won && stars}
      <Styled bold>{text}</Styled>
      {won && stars.toReversed()}
    </Box>
  );
}

export function Result({ match, view: { Recap }, actions }: ResultProps): ReactNode {
  const { session, size, words } = useAppContext();
  const choices = useChoices(() => actions, 'row');
  const scroll = useScroll();
  const { placings } = session;
  const detail = wrapWords(match.outcome?.detail ?? '', size.width);
  const textRows = detail.length + placings.length + placings.filter(({ verdict }) => verdict).length;
  return (
    <Frame
      title={match.game.title}
      aside={words.seed(match.seed)}
      legend={choicesLegend(words)}
      exits={[
        { key: '?', action: words.legend.help },
        { key: 'Escape', action: words.legend.menu },
      ]}
      onKey={(key) => scroll.press(key) || choices.press(key) || session.press(key)}
    >
      <Confetti size={bodySize(size, true)} />
      <Box flexDirection="column" alignItems="center" rowGap={1}>
        <Box flexDirection="column" alignItems="center">
          <Headline text={match.outcome?.headline ?? ''} won={session.won} />
          {detail.map((line) => (
            <Styled key={line}>{line}</Styled>
          ))}
        </Box>
        {Recap && (
          <Recap
            scene={match.scene}
            size={{ width: size.width, height: size.height - RESERVED_ROWS - textRows }}
            scroll={scroll.pages}
          />
        )}
        <Standings />
        <ChoiceBar choices={choices} />
      </Box>
    </Frame>
  );
}
