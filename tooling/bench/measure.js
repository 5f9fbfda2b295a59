/**
 * How many milliseconds something takes.
 * @param {() => unknown} action
 */
export async function time(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/**
 * The median of each measurement. They take turns, so that a busy moment hits them all alike.
 * @param {number} rounds
 * @param {(() => Promise<number>)[]} measurements
 */
export async function medians(rounds, ...measurements) {
  const samples = measurements.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index]?.push(await measure());
  }
  return samples.map((values) => values.sort((a, b) => a - b)[Math.floor(rounds / 2)] ?? Number.NaN);
}

/**
 * The output of a run that must succeed: the time of a failure is no figure.
 * @param {Promise<{ code: number | null, stdout: string, stderr: string }>} running
 */
export async function succeeded(running) {
  const output = await running;
  if (output.code !== 0) throw new Error(`A measured command failed: ${output.stderr}`);
  return output;
}

/** @param {string} what @param {string} figure */
export function print(what, figure) {
  console.log(`  ${what.padEnd(58)} ${figure}`);
}
