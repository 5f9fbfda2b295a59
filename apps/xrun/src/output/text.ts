import { weakestColors } from '@noggin/core/games/ingenious/pieces';
import type { Frame } from '@noggin/core/games/ingenious/viewer/frames';
import { boardText, handText, scoreText, type TerminalCapabilities } from '@noggin/visuals/text';

const WIDTH = 64;

/** The board, then each player's score and hand. */
export function frameText(
  frame: Frame,
  coordinates: boolean | undefined,
  look: TerminalCapabilities,
): string {
  const seats = frame.seats.flatMap((seat, index) => {
    const scene = {
      ...seat,
      forfeit: seat.forfeit,
      weakest: weakestColors(seat.score),
      active: index === frame.turn,
    };
    const hand = seat.hand.length
      ? handText(seat.hand, undefined, WIDTH, look).lines(look)
      : ['No tiles in hand.'];
    return ['', ...scoreText(scene, WIDTH, look).lines(look), '', ...hand];
  });
  const board = boardText(frame, coordinates ? 'labelled' : 'joined', look).lines(look);
  return [...board, ...seats].map((line) => line.trimEnd()).join('\n');
}
