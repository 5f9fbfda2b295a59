import { readOptions } from '@noggin/core';
import { starblind } from '@noggin/core/starblind';

/** Types a guess at the StarBlind on show: its code, or one that is wrong. */
export async function guess({ saved, press, pass }, right = true) {
  const { secret } = starblind.rules.setup(readOptions(starblind), (await saved()).seed);
  await pass(1000);
  await press(...(right ? secret : secret === 'RRRR' ? 'GGGG' : 'RRRR').toLowerCase(), 'Enter');
  await pass(3000);
}
