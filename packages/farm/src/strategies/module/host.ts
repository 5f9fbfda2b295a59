// A module's process plays a game against quick built-in strategies by itself, which saves a round trip for each move.
import { promiseHooks } from 'node:v8';
import { Random } from '@noggin/core/common/random';
import { finish } from '@noggin/core/definition/thought';
import { choiceOf, type IngeniousMove } from '@noggin/core/games/ingenious/engine/moves';
import type { Choice } from '@noggin/core/games/ingenious/engine/position';
import { type Mover, runGame } from '@noggin/core/games/ingenious/referee/game-loop';
import { QUICK_STRATEGIES } from '@noggin/core/games/ingenious/strategy/built-in';
import { StrategyRunner } from '@noggin/core/games/ingenious/strategy/runner';
import { TimeBank } from '../time-bank.ts';
import { Journal, systemMs } from './journal.ts';
import { type GameAnswer, type GameRequest, seedFrom } from './messages.ts';

const journal = new Journal(5);

let promises = 0;
/** The count slows every promise, so it starts only in a process that plays whole games. */
let isCounting = false;

/** `onCall` is told the number of each move for which the module is asked. */
export async function hostGame(
  request: GameRequest,
  runner: StrategyRunner,
  onCall: (move: number) => void,
): Promise<GameAnswer> {
  const { rules, seed, seats, serial, moveMs } = request;
  if (!isCounting) promiseHooks.onInit(() => promises++);
  isCounting = true;
  const bank = new TimeBank(request);
  const choices: Choice[] = [];
  let madePromise = false;
  const catchUp = (moves: readonly IngeniousMove[]): void => {
    while (choices.length < moves.length) {
      const choice = choiceOf(moves[choices.length] as IngeniousMove, seats.length);
      if (choice === undefined) return;
      choices.push(choice);
    }
  };

  const callModule: Mover = (position, chance, moves) => {
    catchUp(moves);
    onCall(moves.length + 1);
    const start = systemMs();
    journal.write(serial, { choices, deadline: start + bank.allowanceMs });
    const ask = (): IngeniousMove | Promise<IngeniousMove> => {
      const before = promises;
      const thought = runner.decide(position, Random.fromSeed(seedFrom(chance)));
      const answer = finish<IngeniousMove, Promise<IngeniousMove>>(thought);
      madePromise = promises > before;
      return answer;
    };
    // A promise that it left rejected ends the process once the event loop turns. A turn for every call would be slow.
    const answer = madePromise ? new Promise(setImmediate).then(ask) : ask();
    const charge = (): void => bank.charge(systemMs() - start);
    if (answer instanceof Promise) return answer.finally(charge);
    charge();
    return answer;
  };
  const movers = seats.map((name): Mover => {
    const strategy = QUICK_STRATEGIES.get(name);
    const builtIn = strategy && new StrategyRunner(strategy, moveMs);
    return builtIn ? (position, chance) => builtIn.decide(position, chance) : callModule;
  });

  const game = await runGame({ rules, seed, movers, now: systemMs });
  catchUp(game.moves);
  // What its last call left rejected ends the process now, and not in the next game.
  await new Promise(setImmediate);
  return {
    choices,
    forfeit: game.seats[seats.indexOf('')]?.forfeit,
    thinkingMs: game.seats.map(({ thinkingMs }) => thinkingMs),
  };
}
