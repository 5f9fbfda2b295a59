// A terminal sends characters and not keys. These characters of other layouts mean nothing in a game, so they can stand for their keys.
const LAYOUTS: readonly (readonly [typed: string, us: string])[] = [
  // Russian and Ukrainian
  ['йцукенгшщзфывапролдячсмитьі', 'qwertyuiopasdfghjklzxcvbnms'],
  // Greek
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'],
  // The digits of French AZERTY, without Shift
  ['&é"\'(-è_ç', '123456789'],
];

const US_KEYS = new Map(
  LAYOUTS.flatMap(([typed, us]) => [...typed].map((key, index) => [key, us.charAt(index)])),
);

/** The key that a US keyboard has in the same place, where the layout is evident. */
export function usKey(key: string): string {
  return US_KEYS.get(key.toLowerCase()) ?? key;
}
