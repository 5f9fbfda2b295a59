/** How one entrant placed against another. */
interface Meeting {
  readonly wins: number;
  readonly draws: number;
}

/**
 * By entrant, whether it is in the main group: the majority in which each has taken points from each, directly or by way
 * of others. The distance to anyone else, such as a bot that forfeits every game, has no bound that the results could
 * set. Without such a majority, all are in it.
 */
export function mainGroup(crosstable: readonly (readonly Meeting[])[]): boolean[] {
  const reaches = crosstable.map((row, own) => {
    const reached = new Set([own]);
    for (const each of reached)
      crosstable[each]?.forEach(({ wins, draws }, rival) => {
        if (wins + draws) reached.add(rival);
      });
    return row.map((_, rival) => reached.has(rival));
  });
  const groups = reaches.map((row, own) =>
    row.map((isReached, rival) => isReached && !!reaches[rival]?.[own]),
  );
  return (
    groups.find((group) => 2 * group.filter(Boolean).length > group.length) ?? crosstable.map(() => true)
  );
}
