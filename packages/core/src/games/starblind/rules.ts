import { append, toArray } from '../../common/linked-list.ts';
import { Random } from '../../common/random.ts';
import { type Rules, unknownMove } from '../../definition/game.ts';
import { formatClock, plural } from '../../words/format.ts';
import { feedback, randomCode, readCode } from './code.ts';
import { review } from './review.ts';
import type { StarBlindState, StarBlindTypes } from './types.ts';

function isWon({ clues, secret }: StarBlindState): boolean {
  return clues?.last.guess === secret;
}

function isOver(state: StarBlindState): boolean {
  return isWon(state) || (state.clues?.length ?? 0) >= (state.options.limit || Infinity);
}

export const rules: Rules<StarBlindTypes> = {
  setup: (options, seed) => ({
    options,
    secret: options.secret ?? randomCode(options, Random.fromSeed(seed)),
    clues: undefined,
  }),

  apply(state, move) {
    if (isOver(state)) return { refused: 'The game is over.' };
    if (move.type !== 'guess' || typeof move.code !== 'string') return unknownMove();
    const guess = readCode(move.code, state.options);
    if (typeof guess !== 'string') return guess;
    const clue = { guess, ...feedback(state.secret, guess) };
    return { state: { ...state, clues: append(state.clues, clue) }, events: [{ type: 'guessed', clue }] };
  },

  view(state) {
    const { stars, colors, limit } = state.options;
    const view = { stars, colors, limit, clues: toArray(state.clues), secret: undefined };
    if (!isOver(state)) return view;
    return {
      ...view,
      secret: state.secret,
      possible: review(view, view.clues).map((count) => count ?? null),
    };
  },

  turn: (state) => (isOver(state) ? undefined : 0),

  outcome(state, elapsedMs) {
    if (!isOver(state)) return undefined;
    const { stars, colors, limit, secret } = state.options;
    const count = state.clues?.length ?? 0;
    const guesses = plural(count, 'guess', 'guesses');
    const solved = {
      place: 1,
      text: `${guesses}, ${formatClock(elapsedMs)}`,
      order: [count, elapsedMs],
    };
    return {
      headline: isWon(state) ? `You won in ${guesses}!` : `Out of guesses. The secret was ${state.secret}.`,
      board: `${stars} stars, ${colors} colours${limit ? `, limit ${limit}` : ''}`,
      standings: [isWon(state) ? solved : { place: 1, text: `unsolved in ${guesses}` }],
      practice: secret !== undefined,
    };
  },
};
