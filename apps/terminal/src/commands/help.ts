import { InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { listWords } from '@noggin/core/words/en-grammar';
import type { Command } from 'commander';

export function unknownCommand(program: Command, name: string): InputError {
  const names = program.commands.map((command) => command.name());
  return new InputError(`There is no command ${quote(name)}. Choose ${listWords(names, 'or')}.`);
}

/** Commander's own help command doesn't say what is wrong with an unknown name. */
export function addHelpCommand(program: Command): void {
  program
    .helpCommand(false)
    .command('help')
    .description("Show this help, or a command's.")
    .argument('[command]')
    .action((name: string | undefined) => {
      const command = name === undefined ? program : program.commands.find((each) => each.name() === name);
      if (!command) throw unknownCommand(program, name ?? '');
      command.outputHelp();
    });
}
