import { COLORS, type PlayerState } from '../pieces.ts';

function tag<Key extends string>(
  name: string,
  values: Readonly<Record<Key, string | number>>,
  keys: readonly Key[],
): string {
  return `<${name} ${keys.map((key) => `${key}="${values[key]}"`).join(' ')} />`;
}

export function writeState({ players, placements, score, hand }: PlayerState): string {
  return [
    '<player>',
    `  <board players="${players}">`,
    ...placements.map(
      (placement) => `    ${tag('placement', placement, ['c0', 'd0', 'a0', 'c1', 'd1', 'a1'])}`,
    ),
    '  </board>',
    `  ${tag('score', score, COLORS)}`,
    ...hand.map((tile) => `  ${tag('tile', tile, ['c0', 'c1'])}`),
    '</player>\n',
  ].join('\n');
}
