import { fit, textWidth } from '@noggin/canvas';
import type { Match } from '@noggin/core';
import { printable } from '@noggin/core/common/errors';
import { wrapWords } from '@noggin/core/common/text';
import type { CatalogId } from '@noggin/core/games/catalog';
import { ordinal } from '@noggin/core/words/en-grammar';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ChoiceBar } from '../components/choice-list.tsx';
import { Frame } from '../components/frame.tsx';
import { Styled } from '../components/styled.tsx';
import { useApp } from '../context.ts';
import { GAME_VIEWS } from '../games/views.ts';

/** The headline, the choices, the frame's rows, and the gaps between them. */
const RESERVED_ROWS = 8;
/** A place such as `1st`, and the gaps on both sides of a name. */
const PLACE_WIDTH = 7;
const LEAST_NAME_WIDTH = 12;

export function Result(): ReactNode {
  const { session, size } = useApp().shell;
  const match = session.match as Match;
  const { Review } = GAME_VIEWS[match.game.id as CatalogId];
  const placings = session.placings;
  const widest = (texts: string[]): number => Math.max(...texts.map(textWidth));
  const nameRoom = Math.max(
    LEAST_NAME_WIDTH,
    size.width - PLACE_WIDTH - widest(placings.map(({ text }) => text)),
  );
  const nameWidth = Math.min(24, nameRoom, widest(placings.map(({ name }) => name)));
  const detail = wrapWords(match.outcome?.detail ?? '', size.width);
  const rows = detail.length + placings.length + placings.filter(({ verdict }) => verdict).length;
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
        <Box flexDirection="column" alignItems="center">
          <Styled bold>{match.outcome?.headline ?? ''}</Styled>
          {detail.map((line) => (
            <Styled key={line}>{line}</Styled>
          ))}
        </Box>
        {Review && (
          <Review
            scene={match.scene}
            size={{ width: size.width, height: size.height - RESERVED_ROWS - rows }}
          />
        )}
        <Box flexDirection="column" maxWidth={size.width}>
          {placings.map(({ name, place, text, won, verdict }) => (
            <Box key={name} flexDirection="column">
              <Styled
                wrap
                bold={won}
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
