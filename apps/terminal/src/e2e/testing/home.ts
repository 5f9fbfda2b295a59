import { noggin, scratch } from '@noggin/testing/command';

/** An empty folder for results and saves, and `noggin` in line mode on it. */
export function home() {
  const folder = scratch();
  const env = { NOGGIN_HOME: folder };
  const play = (args, input) => noggin(args.split(' '), { input, env });
  return { folder, env, play, results: async () => JSON.parse((await play('scores --json')).stdout) };
}
