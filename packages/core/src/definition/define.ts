import { en, type Words } from '../words/en.ts';
import type { Game } from './game.ts';
import type { CommonReason, HostReason } from './reasons.ts';
import type { CodedRules, Ending, HostedRules, Outcome, Rules } from './rules.ts';
import type { DefinitionTypes, GameTypes, Reason } from './types.ts';
import { type GameWords, sentenceFor } from './words.ts';

/** A game as its author writes it: rules that answer in codes, and the words for those codes. */
export interface GameDefinition<T extends DefinitionTypes>
  extends Omit<Game<T>, 'rules' | 'title' | 'tagline' | 'help'> {
  readonly rules: CodedRules<T>;
  readonly words: GameWords<T>;
}

/** Puts what a host says into one language. */
export interface Wording {
  readonly shared: Words;
  refusal(reason: Reason): string;
  outcome(ending: Ending): Outcome;
  board(options: GameTypes['options'], key: string): string;
}

/** The two halves of `Game.rules`: the rules for a host, and the wording for a presenter. */
interface Halves<T extends GameTypes> {
  readonly rules: HostedRules<T>;
  readonly wording: Wording;
}

/** Keyed by the rules and not by the game, so that a copy of a game with other rules is played by those. */
const defined = new WeakMap<object, Halves<GameTypes>>();

function sharedRefusal(shared: Words, reason: Reason): string {
  return shared.refusals[(reason as CommonReason | HostReason).code]();
}

function wordingFrom<T extends DefinitionTypes>(words: GameWords<T>): Wording {
  const { shared = en } = words;
  return {
    shared,
    refusal: (reason) =>
      Object.hasOwn(words.refusals, reason.code)
        ? sentenceFor(words.refusals, reason)
        : sharedRefusal(shared, reason),
    outcome: ({ summary, standings, ...ending }) => ({
      headline: words.headline(summary),
      ...(words.detail && { detail: words.detail(summary) }),
      ...ending,
      standings: standings.map(({ place, ...rank }, seat) => ({
        place,
        text: words.standing(summary, seat),
        ...rank,
      })),
    }),
    board: (options, key) => words.board?.(options, key) ?? key,
  };
}

/** The same rules with their refusals and their ending in another form. */
function convert<T extends GameTypes, Why, End, NewWhy, NewEnd>(
  rules: Rules<T, Why, End>,
  refusal: (why: Why) => NewWhy,
  outcome: (end: End) => NewEnd,
): Rules<T, NewWhy, NewEnd> {
  return {
    setup: rules.setup.bind(rules),
    view: rules.view.bind(rules),
    turn: rules.turn.bind(rules),
    movers: rules.movers?.bind(rules),
    timed: rules.timed?.bind(rules),
    interrupt: rules.interrupt?.bind(rules),
    apply(state, move) {
      const step = rules.apply(state, move);
      return 'refused' in step ? { refused: refusal(step.refused) } : step;
    },
    outcome(state, elapsedMs) {
      const end = rules.outcome(state, elapsedMs);
      return end === undefined ? undefined : outcome(end);
    },
  };
}

/** Joins a game's rules and its words into a `Game`. */
export function defineGame<T extends DefinitionTypes>({
  rules,
  words,
  ...parts
}: GameDefinition<T>): Game<T> {
  const { title, tagline, help } = words;
  const wording = wordingFrom(words);
  const worded = convert(rules, wording.refusal, wording.outcome);
  defined.set(worded, { rules, wording });
  return { ...parts, title, tagline, help, rules: worded };
}

/** The rules of a game may also be written in sentences. Those then travel through the host as values. */
function splitSentences<T extends GameTypes>(rules: Rules<T>): Halves<T> {
  return {
    rules: convert(
      rules,
      (sentence) => ({ code: 'sentence', sentence }),
      (outcome) => ({ ...outcome, summary: outcome }),
    ),
    wording: {
      shared: en,
      refusal: (reason) => ('sentence' in reason ? String(reason.sentence) : sharedRefusal(en, reason)),
      outcome: ({ summary }) => summary as Outcome,
      board: (_, key) => key,
    },
  };
}

/** A game's rules in codes and values, for a host. */
export function hostedRules<T extends GameTypes>({ rules }: Game<T>): HostedRules<T> {
  return (defined.get(rules) ?? splitSentences(rules)).rules as HostedRules<T>;
}

export function wordingOf<T extends GameTypes>({ rules }: Game<T>): Wording {
  return (defined.get(rules) ?? splitSentences(rules)).wording;
}
