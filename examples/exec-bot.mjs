// A strategy as a program: noggin farm "exec:node examples/exec-bot.mjs" random
import { createInterface } from 'node:readline';

const points = ({ gain }) => Object.values(gain).reduce((sum, each) => sum + each);

function answer({ type, legal }) {
  if (type === 'hello') return { name: 'exec-js' };
  if (type === 'swap') return { swap: true };
  return legal.reduce((best, placement) => (points(placement) > points(best) ? placement : best));
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
