import { InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { GAMES } from '@noggin/core/games/catalog';
import type { Session } from '@noggin/core/session';
import { describeSave } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import type { PlayContext } from '../play-context.ts';
import { Conversation } from './conversation.ts';
import { LineGame } from './line-game.ts';
import { describeScoreboards } from './scoreboards.ts';

/** Asks until a game has started. Returns false if the player leaves instead. */
async function chooseGame(context: PlayContext, talk: Conversation): Promise<boolean> {
  const { session } = context;
  const choices = [
    ...GAMES.map((game) => ({
      word: game.id,
      text: `${game.title}. ${game.tagline}`,
      run: () => session.start(game, context.options(game)),
    })),
    ...context.saves().map((save) => ({
      word: 'continue',
      text: `Continue ${save.game.title}: ${describeSave(save, en)}. ${en.dayAndTime(save.date)}`.trim(),
      run: () => context.resume(save),
    })),
    {
      word: 'scores',
      text: 'Scores.',
      run: () => talk.say(...describeScoreboards(session.environment.archive.results())),
    },
  ];
  talk.say('Welcome to Noggin.', ...choices.map(({ text }, index) => `${index + 1}: ${text}`));
  while (!session.match) {
    const answer = (await talk.ask(`Choose 1 to ${choices.length}, or quit:`))?.toLowerCase() ?? 'quit';
    if (answer === 'quit' || answer === 'q') return false;
    const choice = choices.find(({ word }, index) => answer === word || answer === `${index + 1}`);
    try {
      if (choice) await choice.run();
      else talk.say(`${quote(answer)} is not on the menu.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      talk.say(error.message);
    }
  }
  return true;
}

/** The time between Ctrl-Z and `fg` is no playing time. */
function pauseWhileStopped(session: Session): void {
  process.once('SIGTSTP', () => {
    const playing = session.screen === 'play';
    session.suspend();
    // Without a listener the signal stops us, and the call returns when we are continued.
    process.kill(process.pid, 'SIGTSTP');
    pauseWhileStopped(session);
    if (playing) session.go('back');
  });
}

/** Plays the context's game, or one from a menu, until the player or the input ends. */
export async function playInLines(context: PlayContext, notice?: string): Promise<void> {
  const { session, capabilities } = context;
  const talk = new Conversation();
  const { notices } = session.environment.archive;
  let told = 0;
  const tellNotices = (): void => {
    while (told < notices.length) console.error(notices[told++]);
  };
  session.subscribe(tellNotices);
  pauseWhileStopped(session);

  if (session.match || (await chooseGame(context, talk))) {
    const game = new LineGame(session, talk, capabilities);
    game.welcome();
    if (notice) talk.say(notice);
    while (await game.play()) {
      game.announceResult();
      if (!(await talk.confirm('Play again?'))) break;
      session.playAgain();
    }
  }
  session.close();
  talk.close();
}
