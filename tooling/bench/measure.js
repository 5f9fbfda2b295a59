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
 * Gives the median of each measurement. They take turns, so that other load on the machine affects them equally.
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
 * Gives a command's output, and throws if it failed, because a failed run must not be reported as a measurement.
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
