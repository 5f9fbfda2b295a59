import { textWidth } from '@noggin/canvas';
import { printable } from '@noggin/core/common/errors';
import { truncate } from '@noggin/core/common/text';
import { plural } from '@noggin/core/words/en-grammar';
import { describeMean, scoreShare, type TournamentResult } from '@noggin/farm';
import { inColumns } from './columns.ts';

const HEADINGS = ['#', 'Entrant', 'Elo', '95% interval', 'Wins', 'Draws', 'Losses', 'Forfeits'];
/** A pipe or a file has no edge, but a wider crosstable can't be read anywhere. */
const WIDEST = 200;
const NAME_IN_CROSSTABLE = 14;

function ranking({ entrants }: TournamentResult): string[] {
  const rows = entrants.map(({ rank, name, rating, interval, wins, draws, losses, forfeits }) => [
    `${rank}`,
    name,
    rating.toFixed(0),
    interval.map((end) => end.toFixed(0)).join(' to '),
    ...[wins, draws, losses, forfeits].map(String),
  ]);
  return inColumns([HEADINGS, ...rows], 1);
}

function crosstable({ entrants }: TournamentResult, width: number): string[] {
  const numbers = entrants.map((_, index) => `${index + 1}`.padStart(3));
  const rows = entrants.map(({ name, against }, index) => [
    `${index + 1}`,
    truncate(name, NAME_IN_CROSSTABLE),
    ...against.map(scoreShare).map((share) => (share === undefined ? '-' : (100 * share).toFixed(0))),
  ]);
  const lines = inColumns([['#', '', ...numbers], ...rows], 1, ' ');
  if (textWidth(lines[0] ?? '') > width)
    return ['The crosstable is too wide to show here. --out and --json have it.'];
  return ["Each row's score against each column, in percent:", '', ...lines];
}

/** A tournament's result for people. */
export function standingsText(result: TournamentResult, width: number = WIDEST): string {
  const { games, entrants, excluded } = result;
  const forfeits = entrants.flatMap(({ name, forfeitReasons }) =>
    forfeitReasons.map(
      ({ count, reason }) => `${name} forfeited ${plural(count, 'game')}: ${printable(reason)}`,
    ),
  );
  const heading = `${plural(games, 'game')} between ${plural(entrants.length, 'entrant')}. ${describeMean(result)}`;
  const played = games
    ? [[heading], ranking(result), crosstable(result, width), forfeits]
    : [['No games were played.']];
  return [...played, excluded.map(({ name, reason }) => `${name} was left out: ${reason}`)]
    .filter(({ length }) => length)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
