import { InputError, printable, quote } from '../common/errors.ts';
import { capitalize, truncate } from '../common/text.ts';
import { isObject } from '../common/values.ts';
import { listWords } from '../words/format.ts';

export interface Player {
  readonly name: string;
  /** Which computer player this is. People have none. */
  readonly bot?: string;
}

export interface Seating {
  readonly min: number;
  readonly max: number;
  /** How many play when nobody says. */
  readonly usual: number;
  /** Weakest first. */
  readonly bots: readonly string[];
  /** The bot in every seat but the first when only a count is given. Without one, all are people. */
  readonly opponent?: string;
}

export const NAME_LIMIT = 24;

/** A text cut to the length of a name. */
export function fitName(text: string): string {
  return truncate(text, NAME_LIMIT);
}

/** @throws InputError */
export function readName(given: unknown): string {
  if (typeof given !== 'string') throw new InputError(`A name must be text, not ${quote(given)}.`);
  const name = given.trim().normalize();
  if (printable(name) !== name) throw new InputError(`A name can't hold control characters: ${quote(name)}.`);
  if (fitName(name) !== name) {
    throw new InputError(`A name can have at most ${NAME_LIMIT} characters: ${quote(name)}.`);
  }
  return name;
}

/** The players after a change of their number. New ones have no name yet. */
export function resizePlayers(seating: Seating, players: readonly Player[], count: number): Player[] {
  const newcomer = (seat: number): Player =>
    seat && seating.opponent ? { name: '', bot: seating.opponent } : { name: '' };
  return Array.from({ length: count }, (_, seat) => players[seat] ?? newcomer(seat));
}

/** What a player with no name is called. A bot from a file goes by the file's name. */
export function defaultName({ bot }: Player, seat: number): string {
  if (!bot) return `Player ${seat + 1}`;
  return fitName(capitalize(printable(bot).replace(/^.*[/\\ :](?=.)|\.\w+$/g, '')));
}

/** The name that someone gave a player, or an empty one. */
export function givenName(player: Player, seat: number): string {
  return player.name === defaultName(player, seat) ? '' : player.name;
}

function readPlayer(given: unknown): Player {
  const entry = typeof given === 'string' ? /^\s*bot:(?<bot>.*)|(?<name>.*)/is.exec(given)?.groups : given;
  if (!isObject(entry)) throw new InputError(`A player must be a name or bot:NAME, not ${quote(given)}.`);
  const name = readName(entry.name ?? '');
  if (entry.bot === undefined) return { name };
  if (typeof entry.bot === 'string' && entry.bot.trim()) return { name, bot: entry.bot.trim() };
  throw new InputError(`A bot needs a name, not ${quote(entry.bot)}.`);
}

/** The players as given, some perhaps without a name. */
function draftPlayers(seating: Seating, given: unknown, name: unknown): Player[] {
  const { min, max, usual } = seating;
  const wanted = given ?? usual;
  const listed = typeof wanted === 'string' && !/^\s*-?[\d.]+\s*$/.test(wanted) ? wanted.split(',') : wanted;
  const count = Array.isArray(listed) ? listed.length : Number(listed);
  if (!(Number.isInteger(count) && count >= min && count <= max)) {
    const allowed = min === max ? min : `${min} to ${max}`;
    throw new InputError(`players must be a count or a list of ${allowed}, not ${quote(wanted)}.`);
  }
  const players = resizePlayers(seating, Array.isArray(listed) ? listed.map(readPlayer) : [], count);
  const first = players.findIndex(({ bot }) => !bot);
  const ownName = readName(name ?? '');
  return players.map((player, seat) => (seat === first && !player.name ? { name: ownName } : player));
}

/** Checked players, each with a name of their own. */
export function readPlayers(seating: Seating, given: unknown, name: unknown): Player[] {
  const taken = new Set<string>();
  return draftPlayers(seating, given, name).map((player, seat) => {
    const wanted = player.name || defaultName(player, seat);
    let unique = wanted;
    for (let number = 2; taken.has(unique); number++)
      unique = `${truncate(wanted, NAME_LIMIT - 2)} ${number}`;
    taken.add(unique);
    return { ...player, name: unique };
  });
}

export function nameAt(players: readonly Player[], seat: number): string {
  return players[seat]?.name ?? '';
}

export function unknownBot({ bots }: Seating, name: string): InputError {
  return new InputError(`There is no bot ${quote(name)}. Choose ${listWords(bots, 'or') || 'a person'}.`);
}
