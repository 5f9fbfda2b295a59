import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import { weakestColors } from '@noggin/core/games/ingenious/pieces';
import type { Frame } from '@noggin/core/games/ingenious/viewer/frames';
import { boardText, handText, LABELLED_SCALE, PLAIN_SCALE, scoreText } from '@noggin/ingenious-pictures/text';

const WIDTH = 64;

/** The board, then each player's score and hand. */
export function frameText(
  frame: Frame,
  coordinates: boolean | undefined,
  capabilities: TerminalCapabilities,
): string {
  const seats = frame.seats.flatMap((seat, index) => {
    const scene = {
      ...seat,
      forfeit: seat.forfeit,
      weakest: weakestColors(seat.score),
      active: index === frame.turn,
    };
    const hand = seat.hand.length
      ? handText(seat.hand, undefined, { width: WIDTH, height: 1 }, capabilities).lines(capabilities)
      : ['No tiles in hand.'];
    return ['', ...scoreText(scene, WIDTH, capabilities).lines(capabilities), '', ...hand];
  });
  const scale = coordinates ? LABELLED_SCALE : PLAIN_SCALE;
  const board = boardText(frame, scale, capabilities, { coordinates }).lines(capabilities);
  return [...board, ...seats].map((line) => line.trimEnd()).join('\n');
}
