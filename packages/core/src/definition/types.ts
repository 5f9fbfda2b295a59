/** The name of a game in records, results and commands, such as `pairs`. */
export type GameId = string;

export interface Player {
  readonly name: string;
  /** Which computer player this is. People have none. */
  readonly bot?: string;
}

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
  /** What one seat may know, as plain JSON. */
  view: object;
  /** Plain JSON, which every seat sees. */
  move: Tagged;
  /** What a move did, for animation and narration. Plain JSON, which every seat sees. */
  event: Tagged;
  /** What a screen holds between moves, such as a cursor. */
  controls: object;
  /** What a key or a click asks for. */
  intent: Tagged;
  /** All that a screen draws. */
  scene: { readonly status: string };
}

/** Why a move is refused: a code, with any values that its sentence needs. */
export interface Reason {
  readonly code: string;
}

/** The types of a game whose rules answer in codes and values. */
export interface DefinitionTypes extends GameTypes {
  reason: Reason;
  /** The values from which the end of a game is put into words. */
  summary: object;
}
