import { examples } from '@noggin/cli';
import { checkDay } from '@noggin/core/daily/deal';
import { GAMES } from '@noggin/core/games/catalog';
import type { Command } from 'commander';
import { describeDailies, gamesLeftToday } from '../lines/daily.ts';
import { play } from '../play.ts';
import { createPlayContext, type PlayContext, type PlayFlags } from '../play-context.ts';
import type { Words } from '../words/en.ts';
import { enDaily } from '../words/en-daily.ts';
import { gameNamed } from './game-named.ts';
import { flagsOf, nameOption, withDisplayFlags } from './play-flags.ts';

function printDailies({ session }: PlayContext, day: string): void {
  const isToday = day === session.today;
  const [game] = isToday ? gamesLeftToday(session) : GAMES;
  const advice = game ? enDaily.howToPlay(game.id, isToday ? undefined : day) : enDaily.allPlayed;
  console.log([...describeDailies(session, day), advice].join('\n'));
  for (const notice of session.environment.archive.notices) console.error(notice);
}

export function addDailyCommand(program: Command, words: Words): void {
  withDisplayFlags(
    program
      .command('daily')
      .description("Play the day's deal, which is the same for everyone.")
      .argument('[game]', "which game; without one, list the day's deals and which are done")
      .option('--date <YYYY-MM-DD>', 'an earlier day, as practice (default: today)')
      .addOption(nameOption(words)),
  )
    .addHelpText('after', examples('noggin daily', 'noggin daily starblind'))
    .action(async (name: string | undefined, _, command: Command) => {
      const flags = flagsOf<PlayFlags & { readonly date?: string }>(command);
      const context = createPlayContext(flags, words);
      const day = flags.date ?? context.session.today;
      checkDay(day, context.session.today, words.shared);
      if (name === undefined) return printDailies(context, day);
      const game = gameNamed(name, words);
      return play(context, async () => {
        context.startDaily(game, day);
        return undefined;
      });
    });
}
