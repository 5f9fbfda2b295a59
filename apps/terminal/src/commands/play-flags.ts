import { readName } from '@noggin/core/match/players';
import { type Command, Option } from 'commander';
import type { PlayFlags } from '../play-context.ts';
import type { Words } from '../words/en.ts';

export function nameOption(words: Words): Option {
  return new Option('--name <name>', 'your name').argParser((text) => readName(text, words.shared));
}

export function withDisplayFlags(command: Command): Command {
  return command
    .option('--plain', 'line mode, for screen readers, pipes and scripts')
    .option('--ascii', 'draw with ASCII alone')
    .option('--no-color', 'use no colour')
    .option('--no-animation', 'drop all motion that a game can do without');
}

/** A command's own flags, with those given before its name. */
export function flagsOf<Flags extends PlayFlags>(command: Command): Flags {
  const { color = true, animation = true, ...outer } = command.parent?.opts() ?? {};
  const own = command.opts<Flags>();
  return { ...outer, ...own, color: color && own.color, animation: animation && own.animation };
}
