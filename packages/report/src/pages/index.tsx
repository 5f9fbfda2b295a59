import { plural } from '@noggin/core/words/en-grammar';
import { MEAN_RATING, type TournamentResult } from '@noggin/farm';
import { count } from '../figures.ts';
import { Crosstable } from './crosstable.tsx';
import { htmlDocument } from './document.tsx';
import { StandingsTable } from './standings.tsx';

/** `pages` has the path of each entrant's page. */
export function indexPage(
  { games, entrants, excluded }: TournamentResult,
  pages: readonly string[],
  missing: number,
): string {
  const links = pages.map(encodeURI);
  return htmlDocument(
    'Ingenious tournament',
    <>
      <header>
        <h1>Ingenious tournament</h1>
        <p>
          {plural(entrants.length, 'entrant')} played {count(games)} games, on the same deals and from every
          seat. Each name leads to that entrant's page. The standings are also in{' '}
          <a href="standings.csv">a CSV file</a>.
        </p>
        {missing > 0 && (
          <p className="warning">The logs lack {plural(missing, 'game')}, so the standings are not final.</p>
        )}
      </header>
      <h2>Standings</h2>
      <p>
        The dot is the Elo rating, and the line its 95% interval. The mean is {MEAN_RATING}, and a lead of 200
        wins about three games in four. Where two lines overlap much, more games could change the order.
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
