import { wrapWords } from '@noggin/core/common/text';
import type { IngeniousTypes } from '@noggin/core/ingenious';
import { movesText } from '@noggin/ingenious-pictures/text';
import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { useAppContext } from '../../screen/app-context.ts';
import { Keys } from '../../screen/components/keys.tsx';
import { Picture } from '../../screen/components/picture.tsx';
import { Styled } from '../../screen/components/styled.tsx';
import { useListener } from '../../screen/hooks/use-listener.ts';
import { usKey } from '../../screen/input/keyboard-layouts.ts';
import type { SceneProps } from '../game-view.ts';
import { drawScores } from './scores.ts';
import type { IngeniousWords } from './words/en.ts';

/** About the longest thing that there is to say of a tile in the air. */
const PREVIEW_LENGTH = 60;
/** A panel with this many rows for the scores keeps some of them for the latest moves. */
const ROOMY = 24;
const LEAST_MOVES = 6;

interface PanelProps extends SceneProps<IngeniousTypes> {
  readonly words: IngeniousWords;
  /** The hand, if it is not under the board, and the rows that it takes. */
  readonly hand?: { readonly node: ReactNode; readonly height: number } | undefined;
}

function Heading({ scene: { bonus, bagSize }, size, words }: PanelProps): ReactNode {
  const { session } = useAppContext();
  const bag = words.bag(bagSize);
  const badge = bonus ? ` ${words.bonus(bonus)} ` : session.practice ? words.practice : '';
  return (
    <Box justifyContent="space-between" flexShrink={0}>
      {`${words.title} ${badge} ${bag}`.length <= size.width && <Styled bold>{words.title}</Styled>}
      <Styled bold={bonus > 0} inverse={bonus > 0}>
        {badge}
      </Styled>
      <Styled dim>{bag}</Styled>
    </Box>
  );
}

/** The latest moves that fit, or an earlier page of them. */
function Moves({ scene: { moves }, size, scroll, words }: PanelProps): ReactNode {
  const { capabilities } = useAppContext();
  const end = Math.max(size.height, moves.length - scroll * size.height);
  return (
    <Box height={size.height} flexShrink={0}>
      {moves.length ? (
        <Picture canvas={movesText(moves, end, size, capabilities)} />
      ) : (
        <Styled dim>{words.noMoves}</Styled>
      )}
    </Box>
  );
}

/** What stands beside the board. The move list takes the rows that are left over, and M gives it those of the scores. */
export function Panel(props: PanelProps): ReactNode {
  const { scene, size, hand, words } = props;
  const { width, height } = size;
  const { capabilities, router } = useAppContext();
  const [listing, setListing] = useState(false);
  const toggle = (): void => setListing((before) => !before);
  useListener(router.keys, (key) => usKey(key).toLowerCase() === 'm' && toggle());

  const { preview } = scene.board;
  const said = wrapWords(preview?.text ?? '', width);
  // The last of these rows holds the keys, unless the words need it.
  const footRows = Math.max(2, Math.ceil(PREVIEW_LENGTH / width)) + Number(height > ROOMY);
  const room = height - 1 - (hand ? hand.height + 1 : 0) - footRows;
  const scores = drawScores(
    scene,
    { width, height: room >= ROOMY ? room - LEAST_MOVES : room },
    capabilities,
  );
  const gap = Number(scores.height + 2 <= room);
  const spare = room - scores.height - 2 * gap;
  const keys = [
    { key: 'M', action: listing ? words.legend.scores : words.legend.moves },
    ...(listing ? [{ keys: words.pageKeys, action: words.legend.page }] : []),
  ];

  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Heading {...props} />
      <Box flexDirection="column" rowGap={scores.gap} marginY={gap}>
        {listing ? (
          <Moves {...props} size={{ width, height: scores.height + spare }} />
        ) : (
          scores.parts.map((canvas, index) => <Picture key={index} canvas={canvas} />)
        )}
      </Box>
      {hand && (
        <Box marginTop={1 - gap} marginBottom={gap}>
          {hand.node}
        </Box>
      )}
      <Box flexDirection="column" height={footRows} justifyContent="space-between">
        <Styled wrap bold={preview?.fits}>
          {said.slice(0, footRows).join('\n')}
        </Styled>
        {said.length < footRows && <Keys legend={keys} onKey={toggle} />}
      </Box>
      {!listing && spare > 0 && <Moves {...props} size={{ width, height: spare }} />}
    </Box>
  );
}
