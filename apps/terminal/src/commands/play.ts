import { examples, exitOnSignals } from '@noggin/cli';
import { type Game, type GameId, InputError } from '@noggin/core';
import { GAMES } from '@noggin/core/games/catalog';
import { readName } from '@noggin/core/match/players';
import { describeSave } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import { listWords } from '@noggin/core/words/en-grammar';
import type { Command } from 'commander';
import { gameNamed } from '../games.ts';
import { playInLines } from '../lines/line-mode.ts';
import { vetPlayers } from '../opponents.ts';
import { createPlayContext, type DisplayFlags, type PlayContext } from '../play-context.ts';
import { unknownCommand } from './help.ts';

const EXAMPLES: Readonly<Record<GameId, string>> = {
  starblind: '--stars 5 --limit 10',
  pairs: '--cards 36 --players North,South,bot:perfect',
  remember: '--grid 3 --seed friday',
  ingenious: '--players North,bot:expert,bot:./my-bot.mjs',
};

function withDisplayFlags(command: Command): Command {
  return command
    .option('--plain', 'line mode, for screen readers, pipes and scripts')
    .option('--ascii', 'draw with ASCII alone')
    .option('--no-color', 'use no colour')
    .option('--no-animation', 'drop all motion that a game can do without');
}

/** A command's own flags, with those given before its name. */
function flagsOf<Flags extends DisplayFlags>(command: Command): Flags {
  const { color = true, animation = true, ...outer } = command.parent?.opts() ?? {};
  const own = command.opts<Flags>();
  return { ...outer, ...own, color: color && own.color, animation: animation && own.animation };
}

async function play(context: PlayContext, notice?: string): Promise<void> {
  // However the process ends, the game is saved with its latest time.
  exitOnSignals();
  process.on('exit', () => context.session.close());
  if (context.lineMode) await playInLines(context, notice);
  else await (await import('../screen/full-screen.tsx')).playOnScreen(context, notice);
}

async function startGame(game: Game, flags: DisplayFlags & { seed?: string }): Promise<void> {
  const context = createPlayContext(flags);
  const options = context.options(game, flags);
  const players = await vetPlayers(game, options.players);
  const saved =
    flags.seed !== undefined &&
    context.session.environment.archive.saves.list(game)[0]?.record.seed === flags.seed;
  context.session.start(game, { ...options, players }, flags.seed);
  await play(
    context,
    saved ? `To go on with your unfinished game of this deal instead: noggin resume ${game.id}` : undefined,
  );
}

async function resume(id: string | undefined, flags: DisplayFlags): Promise<void> {
  const wanted = id === undefined ? undefined : gameNamed(id);
  const context = createPlayContext(flags);
  const save = context.saves().find(({ game }) => game === (wanted ?? game));
  if (!save)
    throw new InputError(
      [
        `There is no ${wanted?.title ?? 'saved'} game to resume.`,
        ...context.session.environment.archive.notices,
      ].join(' '),
    );
  await context.resume(save);
  await play(context, `Resuming ${save.game.title}: ${describeSave(save, en)}.`);
}

function addGameCommand(program: Command, game: Game): void {
  const command = program.command(game.id).description(`${game.title}. ${game.tagline}`);
  for (const { key, label, allowed, fallback, describe } of game.settings) {
    const value = typeof fallback === 'number' ? 'n' : 'name';
    command.option(
      `--${key} <${value}>`,
      `${label.toLowerCase()}: ${allowed} (default: ${describe?.(fallback) ?? fallback})`,
    );
  }
  const { min, max, bots } = game.seating;
  if (max > 1)
    command.option(
      '--players <list>',
      `${min} to ${max}: a count, or names and ${listWords(
        bots.map((bot) => `bot:${bot}`),
        'or',
      )}`,
    );
  if (game.id === 'starblind')
    command.option('--secret <code>', 'the code to break, such as RGGB; makes it a practice game');
  withDisplayFlags(
    command
      .option('--name <name>', 'your name', (text) => readName(text, en))
      .option('--seed <text>', 'the deal (default: a new one)'),
  )
    .addHelpText('after', examples(`noggin ${game.id} ${EXAMPLES[game.id]}`))
    .action(() => startGame(game, flagsOf(command)));
}

export function addPlayCommands(program: Command): void {
  for (const game of GAMES) addGameCommand(program, game);

  withDisplayFlags(
    program
      .command('resume')
      .description('Go on with the latest unfinished game.')
      .argument('[game]', 'which game'),
  )
    .addHelpText('after', examples('noggin resume pairs'))
    .action((id: string | undefined, _, command: Command) => resume(id, flagsOf(command)));

  withDisplayFlags(program.option('--name <name>', 'your name', (text) => readName(text, en)))
    .usage('[options] [command]')
    // Whatever follows an unknown command is no fault of its own.
    .argument('[command...]')
    .passThroughOptions()
    .action(([unknown]: string[], flags: DisplayFlags) => {
      if (unknown !== undefined) throw unknownCommand(program, unknown);
      return play(createPlayContext(flags));
    });
}
