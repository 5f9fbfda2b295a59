import { examples } from '@noggin/cli';
import { Archive } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import type { Command } from 'commander';
import { gameNamed } from '../games.ts';
import { describeScoreboards } from '../lines/scoreboards.ts';
import { FileStorage } from '../storage/file-storage.ts';

function printScores(id: string | undefined, { json }: { json?: boolean }): void {
  const wanted = id === undefined ? undefined : gameNamed(id).id;
  const archive = new Archive(en, new FileStorage());
  const results = archive.results().filter(({ game }) => game === (wanted ?? game));
  for (const notice of archive.notices) console.error(notice);
  console.log(json ? JSON.stringify(results) : describeScoreboards(results).join('\n'));
}

export function addScoresCommand(program: Command): void {
  program
    .command('scores')
    .description('Show the scoreboards.')
    .argument('[game]', 'only this game')
    .option('--json', 'print every stored result, ranked or not')
    .addHelpText('after', examples('noggin scores starblind'))
    .action(printScores);
}
