import { COLORS } from '@noggin/core/ingenious';
import type { Dossier, Habits } from '@noggin/farm';
import { PALETTE } from '@noggin/theme/palette';
import type { ReactNode } from 'react';
import { percent } from '../figures.ts';
import { MEASURES, observations } from '../observations.ts';
import { Bar, WideTable } from './document.tsx';

function Colors({ habits: { scores, weakest, games } }: { habits: Habits }): ReactNode {
  const highest = Math.max(1, ...scores);
  return (
    <WideTable label="Colours">
      <thead>
        <tr>
          <th className="name">Colour</th>
          <th colSpan={2}>Mean score</th>
          <th>Weakest in</th>
        </tr>
      </thead>
      <tbody>
        {COLORS.map((color, index) => (
          <tr key={color}>
            <th scope="row" className="name">
              {color}
            </th>
            <td className="fill">
              <Bar share={(scores[index] ?? 0) / highest} color={PALETTE[color]} />
            </td>
            <td>{((scores[index] ?? 0) / games).toFixed(1)}</td>
            <td>{percent((weakest[index] ?? 0) / games)}</td>
          </tr>
        ))}
      </tbody>
    </WideTable>
  );
}

export function HabitsSection({ dossier, others }: { dossier: Dossier; others: Habits }): ReactNode {
  const own = dossier.habits;
  if (!own.games) return <p>None of its games was played to the end, so there are no habits to show.</p>;
  return (
    <>
      <ul>
        {observations(dossier, others).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <div className="pair">
        <Colors habits={own} />
        <WideTable label="Habits">
          <thead>
            <tr>
              <th className="text">Habit</th>
              <th>This one</th>
              <th>Others</th>
            </tr>
          </thead>
          <tbody>
            {MEASURES.map(({ label, of, format }) => {
              const [value, usual] = [own, others]
                .map(of)
                .map((each) => (each === undefined ? '–' : format(each)));
              return (
                <tr key={label}>
                  <th scope="row" className="text">
                    {label}
                  </th>
                  <td>
                    <b>{value}</b>
                  </td>
                  <td>{usual}</td>
                </tr>
              );
            })}
          </tbody>
        </WideTable>
      </div>
    </>
  );
}
