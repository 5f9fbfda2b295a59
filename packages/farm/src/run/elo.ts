/** Elo points to one unit of the logarithm of the odds. */
export const ELO_SCALE = 400 / Math.LN10;

export interface EloDifference {
  /** How much stronger the first strategy is than the second. */
  readonly difference: number;
  readonly interval: readonly [low: number, high: number];
}

/** The share of the wins that a lead in Elo stands for. */
export function expectedScore(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_SCALE));
}

/** A win rate and its interval in Elo. No rate counts as nearer to 0 or 1 than half a game, so all three are finite. */
export function eloDifference(
  rate: number,
  [low, high]: readonly [number, number],
  games: number,
): EloDifference {
  const least = 0.5 / (games + 1);
  const elo = (share: number): number => {
    const kept = Math.min(1 - least, Math.max(least, share));
    return Math.round(10 * ELO_SCALE * Math.log(kept / (1 - kept))) / 10 + 0;
  };
  return { difference: elo(rate), interval: [elo(low), elo(high)] };
}
