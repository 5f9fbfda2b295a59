import { readOptions } from '@noggin/core';
import { memoize } from '@noggin/core/common/values';
import { strategyAt } from '@noggin/core/games/ingenious/farm-seats';
import { runGame, type SeatReport } from '@noggin/core/games/ingenious/referee/game-loop';
import { type IngeniousTypes, ingenious } from '@noggin/core/ingenious';
import { fitName } from '@noggin/core/match/players';
import { FORMAT } from '@noggin/core/match/record';
import { HostingPlayer, type PlayedAhead } from '../strategies/module/hosting-player.ts';
import type { Spec } from '../strategies/spec.ts';
import type { StrategyPlayer } from '../strategies/types.ts';
import type { Effort, PlayedGame } from './job-messages.ts';
import { type Conditions, dealOf } from './plan.ts';

export interface Member {
  readonly spec: Spec;
  readonly name: string;
  readonly player: StrategyPlayer;
}

const now = (): number => performance.now();

/** The members of one table, who take each seat in turn. */
export class Seats {
  readonly #conditions: Conditions;
  readonly #members: readonly Member[];
  /** Who sits where, by a game's number in its deal. */
  readonly #rotations: readonly (readonly Member[])[];
  readonly #optionsOf = memoize((seated: readonly Member[]): IngeniousTypes['options'] =>
    readOptions(ingenious, {
      rules: this.#conditions.rules,
      players: seated.map(({ name, spec }) => ({ name: fitName(name), bot: spec.text })),
    }),
  );
  readonly #host: HostingPlayer | undefined;
  /** The next game, which the host plays while this thread checks the last. */
  #begun: Promise<PlayedAhead> | undefined;

  constructor(conditions: Conditions, members: readonly Member[]) {
    this.#conditions = conditions;
    this.#members = members;
    this.#host = members.map(({ player }) => player).find((player) => player instanceof HostingPlayer);
    this.#rotations = members.map((_, rotation) =>
      members.map((_, seat) => members[strategyAt(rotation + 1, seat, members.length)] as Member),
    );
  }

  /** Referees one game, and adds to each member's effort. A module's process may start on the `next` meanwhile. */
  async play(
    number: number,
    next: number | undefined,
    efforts: readonly Effort[],
    keepsRecord: boolean,
  ): Promise<PlayedGame> {
    const { rules } = this.#conditions;
    const { seated, seed } = this.#gameOf(number);
    const players = seated.map(({ player }) => player);
    const host = this.#host;
    for (const player of players) if (player !== host) player.newGame();
    const ahead = host && (await (this.#begun ?? this.#playAhead(host, number)));
    this.#begun = host && next ? this.#playAhead(host, next) : undefined;
    const movers = players.map((player) => (ahead && player === host ? ahead.mover : player.decide));
    const { moves, seats } = await runGame({ rules, seed, movers, played: ahead?.played, now });

    const finishes = this.#members.map((member, index) => {
      const seat = seated.indexOf(member);
      const { place, lowest, forfeit, moves, thinkingMs } = seats[seat] as SeatReport;
      const effort = efforts[index] as Effort;
      effort.moves += moves;
      effort.thinkingMs += thinkingMs + (ahead?.thinkingMs[seat] ?? 0);
      return { place, lowest, forfeit };
    });
    if (!keepsRecord) return { number, finishes };
    const printed = ahead?.printed ?? Object.assign({}, ...players.map((player) => player.printed));
    const record = { format: FORMAT, game: ingenious.id, options: this.#optionsOf(seated), seed, moves };
    return {
      number,
      finishes,
      record: JSON.stringify(Object.keys(printed).length ? { ...record, printed } : record),
    };
  }

  #gameOf(number: number): { seated: readonly Member[]; seed: string } {
    const count = this.#members.length;
    return {
      seated: this.#rotations[(number - 1) % count] as readonly Member[],
      seed: `${this.#conditions.seed}/${dealOf(number, count) + 1}`,
    };
  }

  #playAhead(host: HostingPlayer, number: number): Promise<PlayedAhead> {
    const { seated, seed } = this.#gameOf(number);
    const seats = seated.map(({ spec }) => (spec.kind === 'built-in' ? spec.name : ''));
    return host.playAhead({ rules: this.#conditions.rules, seed, seats });
  }
}
