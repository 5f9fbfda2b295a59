import type { Random } from '../common/random.ts';
import type { Setting } from '../match/options.ts';
import type { Player, Seating } from '../match/players.ts';
import type { Clip, Motion } from '../presenter/clips.ts';
import type { Layout } from './layout.ts';
import type { Thought } from './thought.ts';

export type GameId = 'starblind' | 'pairs' | 'remember' | 'ingenious';

export interface Options {
  readonly players: readonly Player[];
}

interface Tagged {
  readonly type: string;
}

/** The types that one game is made of. */
export interface GameTypes {
  options: Options;
  /** Everything, secrets too. Only the rules read it. */
  state: object;
  /** What one seat may know. */
  view: object;
  /** Public and plain JSON: records and page events carry moves. */
  move: Tagged;
  /** What a move did, for animation and narration. */
  event: Tagged;
  controls: object;
  intent: Tagged;
  scene: { readonly status: string };
}

export interface Refusal {
  readonly refused: string;
}

export interface Applied<T extends GameTypes> {
  readonly state: T['state'];
  readonly events: readonly T['event'][];
}

/** A move that time makes, counted from the move before it. */
export interface Timed<Move> {
  readonly afterMs: number;
  readonly move: Move;
}

export interface Standing {
  /** From 1. Equal results share a place. */
  readonly place: number;
  /** The result in a few words: `5 guesses`. */
  readonly text: string;
  /** Scoreboards sort by these numbers, lowest first. Without them a result has no place: a loss, a forfeit. */
  readonly order?: readonly number[];
}

export interface Outcome {
  readonly headline: string;
  /** What decided the game, where the standings don't make it plain. */
  readonly detail?: string | undefined;
  /** Names the settings that this game competes under. It is stored with results, so its wording is fixed. */
  readonly board: string;
  /** By seat. */
  readonly standings: readonly Standing[];
  /** The options gave the answer away, so the game is not ranked. */
  readonly practice?: boolean;
}

export interface Rules<T extends GameTypes> {
  setup(options: T['options'], seed: string): T['state'];
  /** Never changes its arguments. The move may come from a file, so its fields are checked too. */
  apply(state: T['state'], move: T['move']): Applied<T> | Refusal;
  view(state: T['state'], seat: number): T['view'];
  /** The seat that must choose, if any. */
  turn(state: T['state']): number | undefined;
  outcome(state: T['state'], elapsedMs: number): Outcome | undefined;
  timed?(state: T['state']): Timed<T['move']> | undefined;
  /** The move that keeps the game fair when its player pauses, or comes back to it after leaving. */
  interrupt?(state: T['state'], cause: 'pause' | 'return'): T['move'] | undefined;
}

/** What an intent comes to. An empty reaction ignores it. */
export interface Reaction<T extends GameTypes> {
  readonly controls?: T['controls'];
  readonly move?: T['move'];
  readonly notice?: string;
  /** The notice or the refusal for a screen, where the board shows what those spell out. */
  readonly caption?: string;
}

export interface Controls<T extends GameTypes> {
  /** Its keys count by where they lie on the keyboard, and not by their letters. */
  readonly positional?: boolean;
  /** The controls for a view: at the start, or carried over from before a move. */
  settle(view: T['view'], previous?: T['controls']): T['controls'];
  /** Keys are named as `KeyboardEvent.key` names them, with letters in lower case. */
  readKey(key: string, controls: T['controls'], view: T['view'], layout?: Layout): T['intent'] | undefined;
  react(controls: T['controls'], intent: T['intent'], view: T['view'], sinceMoveMs: number): Reaction<T>;
  /** The keys and what they do, for help and footers. */
  legend(options: T['options']): (readonly [keys: string, action: string])[];
  /** Changes whenever a press would come to mean something new, as at a hand-over. A double press never crosses that. */
  stage?(scene: T['scene']): string;
  readonly draft?: Draft<T>;
}

/** A move in the making, as the text that a save keeps. */
export interface Draft<T extends GameTypes> {
  /** Empty when nothing has been entered. */
  write(scene: T['scene']): string;
  /** The intents that enter it again. */
  read(text: string): T['intent'][];
}

export interface Bot<T extends GameTypes> {
  think(view: T['view'], random: Random): Thought<T['move']>;
  /** Played for a bot that takes too long. */
  readonly overdue?: Timed<T['move']>;
  /** Called when its game is left, so that it can free what it holds. */
  stop?(): void;
}

export interface Hints<T extends GameTypes> {
  think(view: T['view'], random: Random): Thought<T['move']>;
  /** Sets the controls up to make the move, and says what it is. */
  offer(controls: T['controls'], move: T['move'], view: T['view']): Reaction<T>;
  /** Why the hint key can't be used now, if it can't. */
  refuse?(controls: T['controls'], view: T['view']): string | undefined;
}

/** Everything that `Match` and the apps need to know about a game. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: GameId;
  readonly title: string;
  readonly tagline: string;
  /** The rules for a player, a paragraph each. */
  readonly help: readonly string[];
  readonly settings: readonly Setting[];
  /** The settings under which one seed deals unrelated games. A change of any other leaves the deal known. */
  readonly dealSettings?: readonly string[];
  /** Tells apart forms of one game that can't go on from each other's saves, such as decks of cards. */
  readonly variant?: string;
  readonly seating: Seating;
  /** Time counts towards the result, so a clock shows. */
  readonly clocked?: boolean;
  readonly undoable?: boolean;
  readonly rules: Rules<T>;
  readonly controls: Controls<T>;
  readonly hints?: Hints<T>;
  /** Adds and checks options that are no plain settings. */
  completeOptions?(options: T['options'], input: Readonly<Record<string, unknown>>): T['options'];
  /** The computer player that goes by this name in `seating.bots`. */
  bot?(name: string): Bot<T> | undefined;
  animate(event: T['event']): Clip[];
  narrate(event: T['event'], view: T['view']): string;
  scene(view: T['view'], controls: T['controls'], motion: Motion): T['scene'];
}

/** A game as typed lines and sentences. It stands apart from `Game` so that pages need not load it. */
export interface Dialogue<T extends GameTypes = GameTypes> {
  /** How to type a move. */
  instructions(view: T['view']): string;
  prompt(view: T['view']): string;
  /** The moves that a line stands for. A refused line changes nothing. */
  parse(line: string, view: T['view'], sinceMoveMs: number): readonly T['move'][] | Refusal;
  readonly questions: readonly Question<T>[];
}

/** A word that a player types to hear about the game. */
export interface Question<T extends GameTypes> {
  readonly word: string;
  readonly about: string;
  /** Asking counts as taking a hint. */
  readonly assists?: boolean;
  answer(view: T['view']): string[];
}

export function unknownMove(): Refusal {
  return { refused: 'This game has no such move.' };
}
