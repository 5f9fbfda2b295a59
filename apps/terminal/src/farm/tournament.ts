import { plural } from '@noggin/core/words/en-grammar';
import { readEntries, runTournament } from '@noggin/farm';
import { openReport } from './report.ts';
import { type RunFlags, withProgress } from './running.ts';
import { standingsText } from './standings.ts';

interface TournamentFlags extends RunFlags {
  readonly table: number;
  readonly out?: string;
}

/** What a whole class prints would bury the result, so it is kept only in the log and the report. */
export async function tournament(texts: string[], flags: TournamentFlags): Promise<void> {
  const entries = readEntries(texts, [flags.log ?? [], flags.out ?? []].flat());
  const report = await openReport(flags.out);
  const result = await withProgress(flags.log, ({ onOutput, ...listeners }) =>
    runTournament({
      ...flags,
      ...listeners,
      entries,
      onGame: report?.add,
      // A long tournament can then be stopped at once, to mend an entry.
      onAdmitted(entrants, excluded) {
        const names = excluded.map(({ name }) => name).join(', ');
        if (names) onOutput(`${plural(entrants, 'entrant')} can play. Left out: ${names}.\n`);
      },
    }),
  );
  console.log(flags.json ? JSON.stringify(result) : standingsText(result, process.stdout.columns));
  if (report) console.error(`The report is at ${await report.write(result)}`);
}
