import {
  createProgram,
  examples,
  memoryOption,
  moveTimeOption,
  rulesOption,
  runProgram,
  wholeNumber,
} from '@noggin/cli';
import { Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import type { Flags } from './flags.ts';
import { show } from './show.ts';

const program = createProgram(
  'xrun',
  "Shows an Ingenious player's state, a recorded game, or a game between strategies.",
)
  .version(manifest.version)
  .argument('[file]', "a state's XML, a record or a log (default: standard input)")
  .option('--out <file>', 'write a picture, .svg or .png, or a .html page, instead of opening a window')
  .addOption(new Option('--text', 'print the picture in the terminal').conflicts('out'))
  .addOption(new Option('--json', 'print the state as read').conflicts(['out', 'text']))
  .option('--coordinates', 'label each cell with its (d, a)')
  .option('--strategy <strategy>', 'also show what this strategy would play in the state, or after --move')
  .addOption(
    new Option('--match <strategies...>', 'watch a game between 2 to 6 strategies').conflicts([
      'strategy',
      'game',
    ]),
  )
  .option(
    '--game <n>',
    'which game of a log to replay (default: its first line)',
    wholeNumber('--game', 1, 2 ** 31),
  )
  .option('--move <n>', 'show the position after this many moves', wholeNumber('--move', 0, 2 ** 31))
  .option('--review', "add a game's graph of the chances, and its better moves")
  .addOption(
    new Option('--losses <name>', "list or step through one strategy's losses in a log").conflicts([
      'match',
      'strategy',
      'move',
    ]),
  )
  .addOption(rulesOption())
  .option('--seed <text>', 'the deal for --match (default: a new one), or the chance for --strategy')
  .addOption(moveTimeOption())
  .addOption(memoryOption())
  .option('--ascii', 'use only ASCII in the text picture')
  .option('--no-color', 'use no colour in the text picture')
  .addHelpText(
    'after',
    examples(
      'xrun < state.xml',
      'xrun state.xml --out picture.png',
      'xrun --match expert balanced',
      'xrun games.jsonl --game 12 --review',
      'xrun games.jsonl --game 12 --move 20 --strategy ./bot.ts',
      'xrun games.jsonl --losses bot --out page.html',
    ),
  )
  .action((file: string | undefined, flags: Flags) => show(file, flags));

await runProgram(program);
