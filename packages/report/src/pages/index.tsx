import { quote } from '@noggin/core/common/errors';
import { plural } from '@noggin/core/words/en-grammar';
import { describeMean, type TournamentResult } from '@noggin/farm';
import { count } from '../figures.ts';
import { Crosstable } from './crosstable.tsx';
import { htmlDocument } from './document.tsx';
import { StandingsTable } from './standings.tsx';

export interface Setting {
  readonly table: number;
  readonly rules: string;
  readonly seed: string;
}

function describeSetting({ table, rules, seed }: Setting): string {
  const wins = table > 2 ? ' Only the first at a table gets a win, but the ratings count every place.' : '';
  return `Tables seated ${table}, under ${rules} rules and with the seed ${quote(seed)}.${wins}`;
}

/** `pages` has the path of each entrant's page. */
export function indexPage(
  result: TournamentResult,
  pages: readonly string[],
  setting: Setting | undefined,
  caveat: string | undefined,
): string {
  const { games, entrants, excluded } = result;
  const links = pages.map(encodeURI);
  return htmlDocument(
    'Ingenious tournament',
    <>
      <header>
        <h1>Ingenious tournament</h1>
        <p>
          {plural(entrants.length, 'entrant')} played {count(games)} games, on the same deals and from every
          seat. {setting && describeSetting(setting)} Each name leads to that entrant's page. The standings
          are also in <a href="standings.csv">a CSV file</a>.
        </p>
        {caveat && <p className="warning">{caveat}</p>}
      </header>
      <h2>Standings</h2>
      <p>
        The dot is the Elo rating, and the line its 95% interval. {describeMean(result)} A lead of 200 wins
        about three games in four. Where two lines overlap much, more games could change the order.
      </p>
      <StandingsTable entrants={entrants} links={links} />
      <h2>Crosstable</h2>
      <p>How often each row finished above each column, in percent. A tie counts as half.</p>
      <Crosstable entrants={entrants} links={links} />
      {excluded.length > 0 && (
        <>
          <h2>Left out</h2>
          <dl className="card">
            {excluded.map(({ name, reason }) => (
              <div key={name}>
                <dt>
                  <bdi>{name}</bdi>
                </dt>
                <dd>{reason}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </>,
  );
}
