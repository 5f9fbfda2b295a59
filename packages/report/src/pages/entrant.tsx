import { printable } from '@noggin/core/common/errors';
import { ordinal, plural } from '@noggin/core/words/en-grammar';
import {
  type Dossier,
  type Habits,
  type Standing,
  scoreShare,
  type TournamentResult,
  type WinsAndLosses,
} from '@noggin/farm';
import { showingJson } from '@noggin/study/markup';
import { createElement, type ReactNode } from 'react';
import { count, percent } from '../figures.ts';
import { lossStudy } from '../replays.ts';
import { Bar, htmlDocument, WideTable } from './document.tsx';
import { HabitsSection } from './habits.tsx';

interface Entrant {
  readonly result: TournamentResult;
  /** Its place in the result, from 0. */
  readonly index: number;
  readonly dossier: Dossier;
  readonly others: Habits;
  /** That of the replays. */
  readonly script: string;
}

function Figures({ standing, of }: { standing: Standing; of: number }): ReactNode {
  const { rank, rating, interval, wins, draws, losses, forfeits } = standing;
  const figures = [
    [`Place, of ${of}`, ordinal(rank)],
    [`Elo, ${interval.map((end) => end.toFixed(0)).join(' to ')}`, rating.toFixed(0)],
    ['Wins', count(wins)],
    ['Draws', count(draws)],
    ['Losses', count(losses)],
    ['Forfeits', count(forfeits)],
  ];
  return (
    <dl className="figures">
      {figures.map(([label, value]) => (
        <div key={label} className="card">
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Forfeits({ standing: { forfeitReasons } }: { standing: Standing }): ReactNode {
  if (!forfeitReasons.length) return <p>It forfeited no game.</p>;
  return (
    <dl className="card">
      {forfeitReasons.map(({ reason, count: games }) => (
        <div key={reason}>
          <dt className="warning">{plural(games, 'game')}</dt>
          <dd>{printable(reason)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Replays({ dossier: { losses }, script }: Pick<Entrant, 'dossier' | 'script'>): ReactNode {
  if (!losses.length) return <p>It lost no game.</p>;
  const data = showingJson({ heading: 'Game', studies: losses.map(lossStudy), review: true });
  return (
    <>
      <p>
        The closest losses come first, since one move could have turned them. A score is that of the lowest
        colour.
      </p>
      {createElement('noggin-study', {}, <script type="application/json">{data}</script>)}
      <script>{script}</script>
    </>
  );
}

function Opponents({ standing, entrants }: { standing: Standing; entrants: readonly Standing[] }): ReactNode {
  const rows = entrants.map(({ name }, rival) => ({ name, ...(standing.against[rival] as WinsAndLosses) }));
  return (
    <WideTable label="Opponents">
      <thead>
        <tr>
          <th className="name">Opponent</th>
          <th colSpan={2}>Score</th>
          <th>Won</th>
          <th>Tied</th>
          <th>Lost</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .filter(({ name }) => name !== standing.name)
          .map((row) => (
            <tr key={row.name}>
              <th scope="row" className="name">
                <bdi title={row.name}>{row.name}</bdi>
              </th>
              <td className="fill">
                <Bar share={scoreShare(row)} />
              </td>
              <td>
                <b>{percent(scoreShare(row))}</b>
              </td>
              <td>{count(row.wins)}</td>
              <td>{count(row.draws)}</td>
              <td>{count(row.losses)}</td>
            </tr>
          ))}
      </tbody>
    </WideTable>
  );
}

/** It needs no other file, so that it can be sent to its author alone. */
export function entrantPage({ result: { entrants }, index, dossier, others, script }: Entrant): string {
  const standing = entrants[index] as Standing;
  return htmlDocument(
    `${standing.name} – Ingenious tournament`,
    <>
      <header>
        <a href="../index.html">Ingenious tournament</a>
        <h1>
          <bdi>{standing.name}</bdi>
        </h1>
      </header>
      <Figures standing={standing} of={entrants.length} />
      <h2>Forfeits</h2>
      <Forfeits standing={standing} />
      <h2>Habits</h2>
      <HabitsSection dossier={dossier} others={others} />
      <h2>Losses to learn from</h2>
      <Replays dossier={dossier} script={script} />
      <h2>Against each opponent</h2>
      <Opponents standing={standing} entrants={entrants} />
    </>,
  );
}
