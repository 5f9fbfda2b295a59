import type { Match } from '@noggin/core';
import { ordinal, printable } from '@noggin/core/internal';
import { fit, textWidth } from '@noggin/visuals/text';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ChoiceBar } from '../components/choice-list.tsx';
import { Frame } from '../components/frame.tsx';
import { Styled } from '../components/styled.tsx';
import { useApp } from '../context.ts';
import { GAME_VIEWS } from '../games/views.ts';

/** The headline, the choices, the frame's rows, and the gaps between them. */
const RESERVED_ROWS = 8;

export function Result(): ReactNode {
  const { session, size } = useApp().shell;
  const match = session.match as Match;
  const { Review } = GAME_VIEWS[match.game.id];
  const placings = session.placings;
  const nameWidth = Math.min(24, Math.max(...placings.map(({ name }) => textWidth(name))));
  const rows = placings.length + placings.filter(({ verdict }) => verdict).length;
  return (
    <Frame
      title={match.game.title}
      aside={`Seed: ${printable(match.seed)}`}
      keys={[
        ['Arrows', 'move'],
        ['Enter', 'choose'],
      ]}
      exits={[
        ['?', 'help'],
        ['Esc', 'menu'],
      ]}
    >
      <Box flexDirection="column" alignItems="center" rowGap={1}>
        <Styled bold>{match.outcome?.headline ?? ''}</Styled>
        {Review && (
          <Review
            scene={match.scene}
            size={{ width: size.width, height: size.height - RESERVED_ROWS - rows }}
          />
        )}
        <Box flexDirection="column" maxWidth={size.width}>
          {placings.map(({ name, place, text, verdict }) => (
            <Box key={name} flexDirection="column">
              <Styled
                wrap
                bold={place === 1}
              >{`${placings.length > 1 ? `${ordinal(place)}  ` : ''}${fit(name, nameWidth)}  ${text}`}</Styled>
              {verdict && <Styled>{`${placings.length > 1 ? '     ' : ''}${verdict}`}</Styled>}
            </Box>
          ))}
        </Box>
        <ChoiceBar />
      </Box>
    </Frame>
  );
}
