import { scoreShare, type WinsAndLosses } from '@noggin/farm';
import { PALETTE } from '@noggin/theme/palette';
import type { ReactNode } from 'react';
import { WideTable } from './document.tsx';
import type { Field } from './standings.tsx';

/** The deepest tint on which the text still reads, light and dark. */
const DEEPEST = 0.55;
/** So many columns fit a desktop at full size. */
const ROOMY = 20;

function Cell({ results, title }: { results: WinsAndLosses; title: string }): ReactNode {
  const share = scoreShare(results);
  if (share === undefined) return <td>–</td>;
  const alpha = Math.round(255 * DEEPEST * Math.abs(2 * share - 1));
  const background = (share > 0.5 ? PALETTE.blue : PALETTE.orange) + alpha.toString(16).padStart(2, '0');
  return (
    <td
      style={{ background }}
      title={`${title}: ${results.wins} won, ${results.draws} tied, ${results.losses} lost`}
    >
      {Math.round(100 * share)}
    </td>
  );
}

export function Crosstable({ entrants, links }: Field): ReactNode {
  return (
    <WideTable label="Crosstable" className={entrants.length > ROOMY ? 'crosstable dense' : 'crosstable'}>
      <thead>
        <tr>
          <th className="name">Entrant</th>
          {entrants.map(({ name }) => (
            <th key={name} scope="col" title={name}>
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entrants.map(({ name, against }, index) => (
          <tr key={name}>
            <th scope="row" className="name">
              <a href={links[index]} title={name}>
                <bdi>{name}</bdi>
              </a>
            </th>
            {entrants.map((rival, column) => (
              <Cell
                key={rival.name}
                results={against[column] as WinsAndLosses}
                title={`Against ${rival.name}`}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </WideTable>
  );
}
