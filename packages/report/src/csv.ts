import type { TournamentResult } from '@noggin/farm';
import Papa from 'papaparse';

const FIELDS = ['rank', 'name', 'rating', 'low', 'high', 'wins', 'draws', 'losses', 'forfeits'];
/** Without it, Excel takes the file for one in a local encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** How the file starts, which tells it from one that a teacher has made or added to. */
export const CSV_HEAD = `${BYTE_ORDER_MARK}${FIELDS.join()}\r\n`;

/** A name that a spreadsheet would run as a formula gets an apostrophe before it. */
export function standingsCsv({ entrants }: TournamentResult): string {
  const data = entrants.map(({ rank, name, rating, interval, wins, draws, losses, forfeits }) => [
    rank,
    name,
    rating,
    ...interval,
    wins,
    draws,
    losses,
    forfeits,
  ]);
  return `${BYTE_ORDER_MARK}${Papa.unparse({ fields: FIELDS, data }, { escapeFormulae: true })}\r\n`;
}
