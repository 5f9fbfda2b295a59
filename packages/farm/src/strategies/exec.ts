import type { Placement, Strategy, View } from '@noggin/core/strategy';

/** The strategy API over lines of JSON. The answers go through the same contracts as any other strategy's. */
export function execStrategy(
  ask: (message: object) => Promise<Record<string, unknown>>,
  wantsLegal: boolean,
): Strategy {
  let newGame = true;
  const call = (
    type: string,
    view: View,
    random: number,
    timeLimitMs: number,
  ): Promise<Record<string, unknown>> => {
    const legal = wantsLegal
      ? view.legalPlacements().map((placement) => ({ ...placement, gain: view.gain(placement) }))
      : undefined;
    const message = { type, newGame, view, legal, random, timeLimitMs };
    newGame = false;
    return ask(message);
  };
  return {
    place: async (view, { random, timeLimitMs }) =>
      (await call('place', view, random(), timeLimitMs)) as unknown as Placement,
    swap: async (view, { random, timeLimitMs }) =>
      (await call('swap', view, random(), timeLimitMs)).swap as boolean,
  };
}
