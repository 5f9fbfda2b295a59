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
import { type Flags, show } from './show.ts';

const program = createProgram(
  'xrun',
  "Shows an Ingenious player's state, a recorded game, or a game between strategies.",
)
  .version(manifest.version)
  .argument('[file]', "a state's XML, a record or a farm log (default: standard input)")
  .option('--out <file>', 'write a picture, .svg or .png, instead of opening a window')
  .addOption(new Option('--text', 'print the picture in the terminal').conflicts('out'))
  .addOption(new Option('--json', 'print the state as read').conflicts(['out', 'text']))
  .option('--coordinates', 'label each cell with its (d, a)')
  .option('--strategy <strategy>', 'also show what this strategy would play in the state')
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
      'xrun games.jsonl --game 12',
    ),
  )
  .action((file: string | undefined, flags: Flags) => show(file, flags));

await runProgram(program);
