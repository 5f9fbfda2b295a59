import { EventEmitter, on } from 'node:events';
import { instantClock } from '@noggin/cli';
import { InputError, Match, Random } from '@noggin/core';
import { viewOfState } from '@noggin/core/games/ingenious/view';
import { type Frame, watchFrames, withSuggestion } from '@noggin/core/games/ingenious/viewer/frames';
import { type IngeniousTypes, ingenious, type PlayerState, type RuleSet } from '@noggin/core/ingenious';
import { fitName } from '@noggin/core/match/players';
import { MatchLoop } from '@noggin/core/session';
import { limitOutput, type StrategyPlayer, strategyPlayer } from '@noggin/farm';

export interface MatchSettings {
  readonly rules: RuleSet;
  readonly moveMs: number;
  readonly memoryMb: number;
  readonly seed: string;
}

const onOutput = limitOutput((text) => process.stderr.write(text));

/** A state's last frame, with what a strategy would play there or why it forfeits. */
export async function suggest(
  frame: Frame,
  state: PlayerState,
  strategy: string,
  { rules, moveMs, memoryMb, seed }: MatchSettings,
): Promise<Frame> {
  const player = strategyPlayer(strategy, { timeLimitMs: moveMs, memoryMb, onOutput });
  const view = viewOfState(state, rules);
  try {
    const name = await player.load();
    if (view.phase === 'over') return { ...frame, caption: `${name} has no placement to make here.` };
    const move = await player.think(view, Random.fromSeed(seed));
    if (move.type !== 'place')
      return { ...frame, caption: `${name} forfeits. ${move.type === 'forfeit' ? move.reason : ''}` };
    return withSuggestion(frame, view, name, move);
  } finally {
    player.stop();
  }
}

/** The frames of a game between strategies, each as soon as it is played. @throws InputError */
export async function* playMatch(
  strategies: readonly string[],
  { rules, moveMs, memoryMb, seed }: MatchSettings,
): AsyncGenerator<Frame> {
  if (strategies.length < 2 || strategies.length > 6)
    throw new InputError(`--match takes 2 to 6 strategies, not ${strategies.length}.`);
  const seats = strategies.map((text) => strategyPlayer(text, { timeLimitMs: moveMs, memoryMb, onOutput }));
  try {
    const names = await Promise.all(seats.map((seat) => seat.load()));
    const players = names.map((name, seat) => ({
      name: fitName(name),
      bot: strategies[seat],
    }));
    const waiting = [...seats];
    const match = Match.start(ingenious, { rules, players }, seed, {
      bot: () => waiting.shift() as StrategyPlayer,
    });
    const loop = new MatchLoop<IngeniousTypes>({ clock: instantClock, pace: 'instant' });
    const game = new EventEmitter();
    const frames = on(game, 'frame');
    watchFrames(match, (frame) => game.emit('frame', frame));
    try {
      for await (const [frame] of frames as AsyncIterable<[Frame]>) {
        yield frame;
        if (frame.turn === undefined) return;
        // Play begins once the deal has been taken, so that no bot runs while a window opens.
        if (!loop.match) loop.run(match);
      }
    } finally {
      match.close();
    }
  } finally {
    for (const seat of seats) seat.stop();
  }
}
