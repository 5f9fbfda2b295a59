// The English of reviews and replays in line mode, and of `noggin review`.
import { quote } from '@noggin/core/common/errors';
import { listWords } from '@noggin/core/words/en-grammar';

export const enReview = {
  heading: (title: string, names: readonly string[]): string =>
    `Review of ${title}, played by ${listWords(names)}.`,
  offer: 'Type review to hear how it went, or replay to step through it.',
  nextOpponent: (label: string, word: string): string => `${label}? Type ${word}.`,
  /** These are typed, in lower case. */
  shortWord: 'r',
  replayWord: 'replay',
  whichGame: "Type a game's id to review it, or press Enter to go back:",

  replay: {
    instructions: (last: number, words: readonly string[]): string =>
      `Press Enter for the next step, or type a step's number from 0 to ${last}, ${listWords(words, 'or')}.`,
    prompt: 'Replay:',
    stop: (position: string, caption: string): string => `${position}. ${caption}`,
    over: 'That was the last step.',
    backWord: 'back',
    highlightWord: 'highlight',
    doneWords: ['done', 'quit', 'q'],
    question: 'Step through it? (y/n)',
  },

  noGames: 'No game has been finished here yet, so there is none to review.',
  notFound: (given: string): string =>
    `${quote(given)} is neither a file nor the id of a game in noggin history.`,
  notInHistory: (given: string): string => `No game here has the id ${quote(given)}.`,
  ambiguous: (given: string, count: number): string =>
    `${count} games have an id that starts with ${quote(given)}. Type more of it.`,
  noRecord: (id: string): string => `The game ${id} is stored without its moves, so it can't be reviewed.`,
  damagedRecord: (id: string): string =>
    `The record of game ${id} is damaged. If you have an export with it, noggin import mends it.`,
  badFile: (cause: string): string => `A review needs a game's record, a save or a log. ${cause}`,
  noGame:
    "That file is not a game's record. If it is an export, noggin import adds its games to the history.",
  numberNeedsFile: '--game chooses a game in a log, so it needs a FILE.',
  notARecord: (file: string): string =>
    `${quote(file)} holds a state, and a review needs the record of a whole game.`,
  unknownGame: (id: unknown): string => `This release can't review a record of ${quote(id)}.`,
};
