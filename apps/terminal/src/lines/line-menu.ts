import { InputError } from '@noggin/core';
import { GAMES } from '@noggin/core/games/catalog';
import { describeSave } from '@noggin/core/storage';
import type { PlayContext } from '../play-context.ts';
import type { Conversation } from './conversation.ts';
import { describeScoreboards } from './scoreboards.ts';

/** An entry is chosen by its word or by its number. */
interface Entry {
  readonly word: string | undefined;
  line(number: number): string;
  run(): void | Promise<void>;
}

function menuEntries(context: PlayContext, conversation: Conversation): Entry[] {
  const { session, words } = context;
  const { menu } = words.lines;
  const scores = (): void =>
    conversation.say(...describeScoreboards(session.environment.archive.results(), words));
  return [
    ...GAMES.map(
      (game): Entry => ({
        word: game.id,
        line: (number) => menu.game(number, game.title, game.tagline),
        run: () => session.start(game, context.options(game)),
      }),
    ),
    ...context.saves().map(
      (save): Entry => ({
        word: menu.continueWord,
        line: (number) => menu.save(number, save.game.title, describeSave(save, words.shared), save.date),
        run: () => context.resume(save),
      }),
    ),
    // Quitting has no number, since the prompt names it.
    ...session
      .actions({ scores })
      .map(({ word, label, run }): Entry => ({ word, line: (number) => menu.action(number, label), run })),
  ];
}

/** Asks until a game has started. Returns false if the player leaves instead. */
export async function chooseGame(context: PlayContext, conversation: Conversation): Promise<boolean> {
  const { session, words } = context;
  const { menu } = words.lines;
  const entries = menuEntries(context, conversation);
  conversation.say(menu.welcome, ...entries.map(({ line }, index) => line(index + 1)));
  while (!session.match) {
    const answer = (await conversation.ask(menu.prompt(entries.length)))?.toLowerCase();
    if (answer === undefined || answer === words.shared.actions.quit.word || answer === menu.shortQuitWord)
      return false;
    const entry = entries.find(({ word }, index) => answer === word || answer === `${index + 1}`);
    try {
      if (entry) await entry.run();
      else conversation.say(menu.unknown(answer));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      conversation.say(error.message);
    }
  }
  return true;
}
