import { quote } from '../../common/errors.ts';
import { range } from '../../common/values.ts';
import type { Dialogue, Refusal } from '../../definition/game.ts';
import { nameAt } from '../../match/players.ts';
import { listWords, plural } from '../../words/format.ts';
import { readPlacement } from './engine/codes.ts';
import type { IngeniousMove } from './engine/moves.ts';
import { gainOf, legalPlacements } from './engine/placements.ts';
import { cellAt, outerRing } from './geometry.ts';
import { COLORS, type Color, type Placement, weakestColors } from './pieces.ts';
import { trackGain } from './preview.ts';
import { balancedWorth, totalWorth } from './strategy/built-in.ts';
import { describeGain, describePlacement } from './text.ts';
import type { IngeniousTypes } from './types.ts';
import { type IngeniousView, positionOf, stateOfView } from './view.ts';

const EXAMPLE = 'red 4,0 blue 5,1';
const BEST_COUNT = 5;

function readHalf(words: readonly string[]): [Color, number, number] | Refusal {
  const [name = '', ...numbers] = words;
  const color = COLORS.find((each) => each.startsWith(name));
  if (!color) return { refused: `${quote(name)} is not a colour. Use ${listWords(COLORS, 'or')}.` };
  const stray = numbers.find((word) => !/^\d+$/.test(word));
  return stray
    ? { refused: `${quote(stray)} is not a number.` }
    : [color, Number(numbers[0]), Number(numbers[1])];
}

function parsePlacement(line: string): IngeniousMove[] | Refusal {
  const words = line.match(/[a-z]+|[^a-z\s,()]+/g) ?? [];
  if (words.length !== 6)
    return { refused: `Give a colour, a ring and a place for each half, such as: ${EXAMPLE}` };
  const first = readHalf(words.slice(0, 3));
  const second = readHalf(words.slice(3));
  if ('refused' in first) return first;
  if ('refused' in second) return second;
  const [c0, d0, a0, c1, d1, a1] = [...first, ...second];
  return [{ type: 'place', c0, d0, a0, c1, d1, a1 }];
}

function describeHand({ hand }: IngeniousView): string {
  return hand.map(({ c0, c1 }) => `${c0}-${c1}`).join(', ');
}

function describeBoard(view: IngeniousView): string[] {
  const { colors } = positionOf(view).board;
  const rings = range(0, outerRing(view.seats.length)).map((d) => {
    const taken = range(0, Math.max(0, 6 * d - 1)).flatMap((a) => {
      const color = COLORS[colors[cellAt(d, a)] ?? -1];
      return color ? [`${a} ${color}`] : [];
    });
    return `Ring ${d}: ${taken.join(', ') || 'empty'}.`;
  });
  return [...rings, `The bag holds ${plural(view.bagSize, 'tile')}.`];
}

function describeScores({ seats }: IngeniousView): string[] {
  return seats.map(({ name, score }) => {
    const points = COLORS.map((color) => `${color} ${score[color]}`).join(', ');
    const weakest = weakestColors(score);
    return `${name}: ${points}.${weakest.length < COLORS.length ? ` Weakest: ${listWords(weakest)}.` : ''}`;
  });
}

function describeBest(view: IngeniousView): string[] {
  if (view.phase !== 'place') return ['First decide whether to swap.'];
  const position = positionOf(view);
  const { score, players } = stateOfView(view);
  const rated = legalPlacements(position).map((placement: Placement) => {
    const code = readPlacement(players, placement);
    const value = totalWorth(balancedWorth[view.rules], score, gainOf(position, code));
    return { value, line: `${describePlacement(placement)} scores ${describeGain(trackGain(view, code))}.` };
  });
  return rated
    .sort((a, b) => b.value - a.value)
    .slice(0, BEST_COUNT)
    .map(({ line }) => line);
}

export const ingeniousDialogue: Dialogue<IngeniousTypes> = {
  instructions: ({ seats }) =>
    `A cell is its ring, from 0 in the centre to ${outerRing(seats.length)}, and its place on that ring, clockwise from 0 at the top. ` +
    'The start cells are 5,0 blue; 5,5 orange; 5,10 yellow; 5,15 purple; 5,20 red; and 5,25 green. ' +
    `Type a colour, or its first letter, and a cell for each half, such as: ${EXAMPLE}`,

  prompt(view) {
    const name = nameAt(view.seats, view.turn);
    if (view.phase === 'swap') return `${name}, you hold none of your weakest colour. Swap your hand? (y/n)`;
    // Where people share the screen, a hand is read out only on request.
    const hand = view.seats.filter(({ bot }) => !bot).length > 1 ? '' : ` You hold ${describeHand(view)}.`;
    return `${name}'s turn.${hand} Place a ${view.bonus ? 'bonus ' : ''}tile:`;
  },

  parse(line, { phase }) {
    const text = line.trim().toLowerCase();
    if (phase !== 'swap') return parsePlacement(text);
    if (/^(y|yes|swap)$/.test(text)) return [{ type: 'swap' }];
    return /^(n|no|keep)$/.test(text)
      ? [{ type: 'keep' }]
      : { refused: 'Answer y to swap your hand or n to keep it.' };
  },

  questions: [
    { word: 'board', about: 'the coloured cells, ring by ring', answer: describeBoard },
    { word: 'hand', about: 'your tiles', answer: (view) => [`You hold ${describeHand(view)}.`] },
    { word: 'scores', about: "each player's points", answer: describeScores },
    {
      word: 'best',
      about: 'five placements that score well for you; counts as a hint',
      assists: true,
      answer: describeBest,
    },
  ],
};
