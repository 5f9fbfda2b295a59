import { plural } from '@noggin/core/words/en-grammar';
import { mergeLogs } from '@noggin/farm';
import type { Report } from '@noggin/report';
import { standingsText } from './standings.ts';
import { resultTable } from './table.ts';

/** What makes the pages takes a while to load, so only `--out` loads it. @throws InputError */
export async function openReport(folder: string | undefined): Promise<Report | undefined> {
  return folder === undefined ? undefined : new (await import('@noggin/report')).Report(folder);
}

export async function report(logs: string[], { json, out }: { json?: boolean; out?: string }): Promise<void> {
  const pages = await openReport(out);
  const merged = await mergeLogs(logs, pages?.add);
  const { result, repeated, cut, missing } = merged;
  if (repeated) console.error(`Counted once: ${plural(repeated, 'repeated game')}.`);
  if (cut) console.error(`Skipped: ${plural(cut, 'unfinished line')}.`);
  if (missing.count) console.error(`Missing ${plural(missing.count, 'game')}: ${missing.games.join(', ')}.`);
  if (json) console.log(JSON.stringify(missing.count ? { ...result, missing } : result));
  else if (merged.kind === 'farm') console.log(resultTable(merged.result, [], merged.margin));
  else console.log(standingsText(merged.result, process.stdout.columns));
  if (!pages) return;
  const caveat = missing.count
    ? `The logs lack ${plural(missing.count, 'game')}, so the standings are not final.`
    : undefined;
  const index = await pages.write(merged.kind === 'tournament' ? merged.result : undefined, caveat);
  console.error(`The report is at ${index}`);
}
