import { availableParallelism } from 'node:os';
import { examples, memoryOption, moveTimeOption, rulesOption, wholeNumber } from '@noggin/cli';
import { InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import type { Shard } from '@noggin/farm';
import type { Command } from 'commander';

const STRATEGY = 'random, greedy, balanced, expert, master, the path of a module, or exec:COMMAND';

function readShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InputError(`--shard must be I/N with I from 1 to N, such as 2/8, not ${quote(text)}.`);
}

export function addFarmCommands(program: Command): void {
  program
    .command('check')
    .description('Try an Ingenious strategy on the positions that go wrong most.')
    .argument('<strategy>', STRATEGY)
    .addOption(moveTimeOption())
    .addOption(memoryOption())
    .addHelpText('after', examples('noggin check ./my-bot.mjs'))
    .action(async (strategy, flags) => (await import('../farm/check.ts')).check(strategy, flags));

  program
    .command('farm')
    .description('Play many games of Ingenious between strategies.')
    .argument('<strategies...>', `2 to 6 of: ${STRATEGY}`)
    .option('--games <n>', 'how many games, rounded up to whole deals', wholeNumber('--games', 1, 1e9), 1000)
    .addOption(rulesOption())
    .option('--seed <text>', 'decides every deal', 'noggin')
    .option('--jobs <n>', 'games played at a time', wholeNumber('--jobs', 1, 1024), availableParallelism())
    .addOption(moveTimeOption())
    .addOption(memoryOption())
    .option('--log <file>', 'append each game to this file, and resume from it')
    .option('--shard <i/n>', 'play only this part of the run', readShard)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('noggin farm ./my-bot.mjs balanced --games 2000 --log games.jsonl'))
    .action(async (strategies, flags) => (await import('../farm/farm.ts')).farm(strategies, flags));

  program
    .command('report')
    .description('Merge the logs of one farm run into its result.')
    .argument('<logs...>', 'the files that --log wrote')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('noggin report shard-*.jsonl'))
    .action(async (logs, flags) => (await import('../farm/farm.ts')).report(logs, flags));
}
