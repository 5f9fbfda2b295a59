#!/usr/bin/env node
import { createProgram, examples, runProgram } from '@noggin/cli';
import { addFarmCommands } from './commands/farm.ts';
import { addPlayCommands } from './commands/play.ts';
import { addScoresCommand } from './commands/scores.ts';

const program = createProgram('noggin', 'Four games of memory and wit. With no command, it opens the menu.')
  .enablePositionalOptions()
  .addHelpText(
    'after',
    examples('noggin', 'noggin pairs --players North,bot:sharp', 'noggin farm balanced greedy'),
  );

addPlayCommands(program);
addScoresCommand(program);
addFarmCommands(program);

await runProgram(program);
