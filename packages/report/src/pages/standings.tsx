import { clamp, range } from '@noggin/core/common/values';
import { mainGroup, type Standing } from '@noggin/farm';
import type { ReactNode } from 'react';
import { count } from '../figures.ts';
import { WideTable } from './document.tsx';

export interface Field {
  readonly entrants: readonly Standing[];
  /** The address of each one's page. */
  readonly links: readonly string[];
}

const STEPS = [10, 25, 50, 100, 250, 500, 1000];
const MOST_STEPS = 6;

/** Round ratings around the intervals of the main group. One that lost everything would squeeze the rest together. */
function ticksOf(entrants: readonly Standing[]): number[] {
  const isShown = mainGroup(entrants.map(({ against }) => against));
  const ends = entrants.flatMap(({ interval }, index) => (isShown[index] ? interval : []));
  if (!ends.length) return [];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const step = STEPS.find((each) => (high - low) / each < MOST_STEPS - 1) ?? 2500;
  return range(Math.floor(low / step), Math.ceil(high / step)).map((multiple) => multiple * step);
}

/** The chart is a column of the table, so that each line stands beside its name at any width. */
export function StandingsTable({ entrants, links }: Field): ReactNode {
  const ticks = ticksOf(entrants);
  const [first = 0, last = 1] = [ticks[0], ticks.at(-1)];
  const x = (rating: number): string =>
    `${((100 * (clamp(rating, first, last) - first)) / (last - first)).toFixed(2)}%`;
  const grid = ticks.map((tick) => <line key={tick} x1={x(tick)} x2={x(tick)} y2="100%" />);
  return (
    <WideTable label="Standings" className="standings">
      <thead>
        <tr>
          <th>#</th>
          <th className="name">Entrant</th>
          <th>Elo</th>
          <th className="plot">
            <svg role="img" aria-label="95% interval">
              {ticks.map((tick) => (
                <text key={tick} x={x(tick)} y="65%">
                  {tick}
                </text>
              ))}
            </svg>
          </th>
          {['Wins', 'Draws', 'Losses', 'Forfeits'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entrants.map(
          ({ rank, name, rating, interval: [low, high], wins, draws, losses, forfeits }, index) => (
            <tr key={name}>
              <td>{rank}</td>
              <th scope="row" className="name">
                <a href={links[index]} title={name}>
                  <bdi>{name}</bdi>
                </a>
              </th>
              <td>
                <b>{rating.toFixed(0)}</b> <small>±{((high - low) / 2).toFixed(0)}</small>
              </td>
              <td className="plot">
                <svg role="img" aria-label={`${low.toFixed(0)} to ${high.toFixed(0)}`}>
                  {grid}
                  <line className="interval" x1={x(low)} x2={x(high)} y1="50%" y2="50%" />
                  {rating >= first && rating <= last ? (
                    <circle cx={x(rating)} cy="50%" r="5" />
                  ) : (
                    <text className="beyond" x={x(rating)} y="50%">
                      {rating < first ? '←' : '→'}
                    </text>
                  )}
                </svg>
              </td>
              <td>{count(wins)}</td>
              <td>{count(draws)}</td>
              <td>{count(losses)}</td>
              <td className={forfeits ? 'warning' : undefined}>{count(forfeits)}</td>
            </tr>
          ),
        )}
      </tbody>
    </WideTable>
  );
}
