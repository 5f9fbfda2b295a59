// The three ways into play: the menu, a new game and a saved one.
import { exitOnSignals } from '@noggin/cli';
import { type Game, InputError } from '@noggin/core';
import { describeSave } from '@noggin/core/storage';
import { terminalGame } from './games/catalog.ts';
import type { PlayContext } from './play-context.ts';

/** Shows the session, which starts at its menu, in line mode or on the full screen. */
export async function play(context: PlayContext, notice?: string): Promise<void> {
  // However the process ends, the game is saved with its latest time.
  exitOnSignals();
  process.on('exit', () => context.session.close());
  if (context.lineMode) await (await import('./lines/line-mode.ts')).playInLines(context, notice);
  else await (await import('./screen/full-screen.tsx')).playOnScreen(context, notice);
}

/** @throws InputError */
export async function playNewGame(context: PlayContext, game: Game, flags: { seed?: string }): Promise<void> {
  const { session, words } = context;
  const { seed } = flags;
  const options = context.options(game, flags);
  const players = (await terminalGame(game.id).opponents?.load(options.players)) ?? options.players;
  const isSaved = seed !== undefined && session.environment.archive.saves.list(game)[0]?.record.seed === seed;
  session.start(game, { ...options, players }, seed);
  await play(context, isSaved ? words.commands.dealIsSaved(game.id) : undefined);
}

/** Goes on with the latest save of one game, or of any. @throws InputError */
export async function playSavedGame(context: PlayContext, wanted: Game | undefined): Promise<void> {
  const { session, words } = context;
  const save = context.saves().find(({ game }) => game === (wanted ?? game));
  if (!save) {
    const none = wanted ? words.commands.noGameToResume(wanted.title) : words.commands.nothingToResume;
    throw new InputError([none, ...session.environment.archive.notices].join(' '));
  }
  await context.resume(save);
  await play(context, words.commands.resuming(save.game.title, describeSave(save, words.shared)));
}
