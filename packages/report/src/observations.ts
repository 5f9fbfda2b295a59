// What stands out in an entrant's habits, beside those of the others.
import { GOAL } from '@noggin/core/games/ingenious/pieces';
import { COLORS } from '@noggin/core/ingenious';
import type { Dossier, Habits } from '@noggin/farm';
import { percent, ratio } from './figures.ts';

/** A habit is worth a sentence where it is this many times as common as among the others. */
const NOTABLE = 1.25;
/** And where it has been seen this often. */
const FEWEST = 5;

export interface Measure {
  readonly label: string;
  of(habits: Habits): number | undefined;
  format(value: number): string;
}

const tenths = (value: number): string => value.toFixed(1);
const hundredths = (value: number): string => value.toFixed(2);

const passed: Measure = {
  label: 'Turns on which it could score its weakest colour, and did not',
  of: ({ weakestPassed, weakestOpen }) => ratio(weakestPassed, weakestOpen),
  format: percent,
};
const missed: Measure = {
  label: `Bonuses missed in a game: ${GOAL} was one tile away, and never reached`,
  of: ({ bonusesMissed, games }) => ratio(bonusesMissed, games),
  format: hundredths,
};
const wasted: Measure = {
  label: `Points wasted past ${GOAL}`,
  of: ({ wasted, points }) => ratio(wasted, points),
  format: percent,
};

export const MEASURES: readonly Measure[] = [
  {
    label: 'Points for each tile',
    of: ({ points, placements }) => ratio(points, placements),
    format: tenths,
  },
  passed,
  {
    label: 'Bonuses earned in a game',
    of: ({ bonuses, games }) => ratio(bonuses, games),
    format: hundredths,
  },
  missed,
  wasted,
  {
    label: 'Swaps taken, of those offered',
    of: (habits) => ratio(habits.swapsTaken, habits.swapsOffered),
    format: percent,
  },
];

function describeNeglect({ neglect, habits: { weakest, games } }: Dossier): string {
  if (neglect === 'unknown') return 'It has played too few deals to tell whether it neglects a colour.';
  if (neglect === 'none') return 'No colour ends as its weakest more often than chance explains.';
  const share = (weakest[COLORS.indexOf(neglect)] ?? 0) / games;
  return `It neglects ${neglect}, which ended as its weakest colour in ${percent(share)} of its games.`;
}

/** A few sentences, for an entrant that has played a game to its end. */
export function observations(dossier: Dossier, others: Habits): string[] {
  const own = dossier.habits;
  const compare = (
    { of, format }: Measure,
    seen: number,
    say: (value: string, usual: string) => string,
  ): string[] => {
    const [value = 0, usual] = [of(own), of(others)];
    return usual !== undefined && seen >= FEWEST && value > NOTABLE * usual
      ? [say(format(value), format(usual))]
      : [];
  };
  return [
    describeNeglect(dossier),
    ...compare(
      passed,
      own.weakestPassed,
      (value, usual) =>
        `It passes up ${value} of its chances to raise its weakest colour. The others pass up ${usual}.`,
    ),
    ...compare(
      missed,
      own.bonusesMissed,
      (value, usual) =>
        `It misses ${value} bonuses a game that were one tile away. The others miss ${usual}.`,
    ),
    ...compare(
      wasted,
      own.wasted,
      (value, usual) =>
        `It wastes ${value} of its points on colours that are full. The others waste ${usual}.`,
    ),
    ...(own.swapsOffered >= FEWEST && !own.swapsTaken
      ? [`It has kept its hand at all ${own.swapsOffered} offers of a swap.`]
      : []),
  ];
}
