import { append, toArray } from '../../common/linked-list.ts';
import { Random } from '../../common/random.ts';
import type { CodedRules } from '../../definition/rules.ts';
import { feedback, randomCode, readCode } from './code.ts';
import { countCodesLeft } from './codes-left.ts';
import type { StarBlindState, StarBlindTypes } from './types.ts';

function isWon({ clues, secret }: StarBlindState): boolean {
  return clues?.last.guess === secret;
}

export function isOver(state: StarBlindState): boolean {
  return isWon(state) || (state.clues?.length ?? 0) >= (state.options.limit || Infinity);
}

export const rules: CodedRules<StarBlindTypes> = {
  setup: (options, seed) => ({
    options,
    secret: options.secret ?? randomCode(options, Random.fromSeed(seed)),
    clues: undefined,
  }),

  apply(state, move) {
    if (isOver(state)) return { refused: { code: 'game-over' } };
    if (move.type !== 'guess' || typeof move.code !== 'string') return { refused: { code: 'unknown-move' } };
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
      possible: countCodesLeft(view, view.clues).map((count) => count ?? null),
    };
  },

  turn: (state) => (isOver(state) ? undefined : 0),

  outcome(state, elapsedMs) {
    if (!isOver(state)) return undefined;
    const { stars, colors, limit, secret } = state.options;
    const guesses = state.clues?.length ?? 0;
    const solved = isWon(state);
    return {
      board: `${stars} stars, ${colors} colours${limit ? `, limit ${limit}` : ''}`,
      standings: [solved ? { place: 1, order: [guesses, elapsedMs] } : { place: 1 }],
      practice: secret !== undefined,
      summary: { solved, guesses, elapsedMs, secret: state.secret },
    };
  },
};
