import { listWords, plural } from '@noggin/core/words/en-grammar';
import { type Roster, readEntries, runTournament, type TournamentResult } from '@noggin/farm';
import { openReport } from './report.ts';
import { type RunFlags, withProgress } from './running.ts';
import { standingsText } from './standings.ts';

interface TournamentFlags extends RunFlags {
  readonly table: number;
  readonly out?: string;
}

/** This comes before the first game, so that a long tournament can be stopped at once to mend an entry. */
function describeRoster({ names, absent, excluded }: Roster): string {
  const leftOut = excluded.map(({ name }) => name).join(', ');
  const playing = plural(names.length - absent.length, 'entrant');
  return [
    leftOut && `${playing} can play. Left out: ${leftOut}.\n`,
    absent.length &&
      `The log's games of ${listWords(absent)} don't count, since no entrant has that name now.\n`,
  ]
    .filter(Boolean)
    .join('');
}

/** Why the standings are not those of a whole round robin, if they aren't. */
function caveatOf({ entrants }: TournamentResult, { shard, games }: TournamentFlags): string | undefined {
  if (shard && shard.count > 1)
    return `This is shard ${shard.index} of ${shard.count}, so the standings are not final.`;
  const shared = entrants.flatMap(({ against }, own) =>
    against.flatMap(({ wins, draws, losses }, rival) => (rival === own ? [] : wins + draws + losses)),
  );
  const fewest = Math.min(...shared);
  return fewest < games
    ? `An entrant took its tables with it when it left, so some pairs have shared only ${plural(fewest, 'game')}. A new log gives balanced tables.`
    : undefined;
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
      onRoster: (roster) => onOutput(describeRoster(roster)),
    }),
  );
  const caveat = caveatOf(result, flags);
  console.log(flags.json ? JSON.stringify(result) : standingsText(result, process.stdout.columns));
  if (caveat) console.error(caveat);
  if (report) console.error(`The report is at ${await report.write(result, caveat)}`);
}
