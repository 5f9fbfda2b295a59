import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import { weakestColors } from '@noggin/core/games/ingenious/pieces';
import type { Frame } from '@noggin/core/games/ingenious/viewer/frames';
import { boardText, handText, scoreText } from '@noggin/ingenious-pictures/text';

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
      ? handText(seat.hand, undefined, WIDTH, capabilities).lines(capabilities)
      : ['No tiles in hand.'];
    return ['', ...scoreText(scene, WIDTH, capabilities).lines(capabilities), '', ...hand];
  });
  const board = boardText(frame, coordinates ? 'labelled' : 'joined', capabilities).lines(capabilities);
  return [...board, ...seats].map((line) => line.trimEnd()).join('\n');
}
