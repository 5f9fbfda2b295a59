// A game's keys are named as on a US keyboard. This finds them on any other.

interface LayoutSource {
  getLayoutMap?(): Promise<ReadonlyMap<string, string>>;
}

/** What is printed on the letter keys, by their US letters, as far as it is known. */
const labels = new Map<string, string>();

function usCharacter(code: string): string | undefined {
  return /^(?:Key|Digit)(\w)$/.exec(code)?.[1]?.toLowerCase();
}

function learn(code: string, character: string): void {
  if (code.startsWith('Key') && character.length === 1) labels.set(code.slice(3), character.toUpperCase());
}

/**
 * Asks for the keyboard's layout. Few browsers give it, and none in another site's frame, so labels are also
 * learned as keys are pressed.
 */
export async function loadKeyLabels(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: LayoutSource };
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  for (const [code, character] of layout ?? []) learn(code, character);
}

/** What is printed on the key in a US capital letter's place. */
export function keyLabel(key: string): string {
  return labels.get(key) ?? key;
}

/**
 * The key that a press stands for. Digits count by their place, since AZERTY has them shifted. Letters count by
 * their place where that is what a game is about, or where the layout has no Latin ones.
 */
export function readKey({ key, code }: KeyboardEvent, positional: boolean | undefined): string {
  const inPlace = usCharacter(code);
  if (!inPlace || key === '?') return key;
  learn(code, key);
  return positional || code.startsWith('Digit') || !/^[ -~]$/.test(key) ? inPlace : key;
}
