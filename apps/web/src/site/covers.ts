import { type GameId, Match } from '@noggin/core';
import { type IngeniousView, ingenious } from '@noggin/core/ingenious';
import { boardSvg, node, toXml } from '@noggin/ingenious-pictures/svg';
import { SYMBOLS } from '@noggin/ingenious-pictures/symbols';
import { PALETTE, type Tone } from '@noggin/theme/palette';

function cover(content: string): string {
  return `<svg viewBox="0 0 200 130" aria-hidden="true">${content}</svg>`;
}

function starblindCover(): string {
  const rows: (readonly [Tone[], Tone[]])[] = [
    [['red', 'red', 'green', 'green'], ['yellow']],
    [
      ['blue', 'yellow', 'red', 'cyan'],
      ['green', 'yellow', 'yellow'],
    ],
    [
      ['yellow', 'blue', 'red', 'magenta'],
      ['green', 'green', 'green', 'green'],
    ],
  ];
  const drawn = rows.flatMap(([stars, bars], row) => [
    ...stars.map(
      (tone, x) =>
        `<path d="${SYMBOLS.blue.path}" transform="translate(${30 + x * 31} ${31 + row * 35}) scale(1.35)" fill="${PALETTE[tone]}" stroke="${PALETTE[tone]}" stroke-width="2" stroke-linejoin="round"/>`,
    ),
    ...bars.map(
      (tone, x) =>
        `<rect x="${148 + x * 9}" y="${(tone === 'green' ? 22 : 30) + row * 35}" width="6" height="${tone === 'green' ? 18 : 10}" rx="2" fill="${PALETTE[tone]}"/>`,
    ),
  ]);
  return cover(drawn.join(''));
}

function pairsCover(pictures: readonly string[]): string {
  const cards = [undefined, 3, undefined, undefined, undefined, undefined, 3, undefined].map(
    (face, index) => {
      const card = face
        ? `<rect width="40" height="46" rx="7" fill="#fffdf8" stroke="#ccc"/><g transform="translate(4 7)">${pictures[face]}</g>`
        : `<rect width="40" height="46" rx="7" fill="${PALETTE.purple}"/><path d="${SYMBOLS.yellow.path}" transform="translate(20 23)" fill="#fffc"/>`;
      return `<g transform="translate(${11 + (index % 4) * 46} ${16 + Math.floor(index / 4) * 52})">${card}</g>`;
    },
  );
  return cover(cards.join(''));
}

function rememberCover(): string {
  const lit: Readonly<Record<number, readonly [Tone, number]>> = {
    1: ['green', 0.3],
    5: ['blue', 0.6],
    6: ['orange', 1],
  };
  const tiles = Array.from({ length: 9 }, (_, index) => {
    const [tone, opacity] = lit[index] ?? ['grey', 0.18];
    return `<rect x="${47 + (index % 3) * 37}" y="${12 + Math.floor(index / 3) * 37}" width="32" height="32" rx="8" fill="${PALETTE[tone]}" opacity="${opacity}"/>`;
  });
  return cover(tiles.join(''));
}

/** A game of Ingenious, a little past its middle. */
export function exampleGame(): IngeniousView {
  const match = Match.start(ingenious, { players: 'bot:balanced,bot:balanced' }, 'cover');
  while (match.view.placements.length < 26) match.skipWait();
  return match.view;
}

function ingeniousCover(): string {
  const { attributes, content } = boardSvg({ players: 2, placements: exampleGame().placements, recent: 0 });
  return cover(toXml(node('svg', { ...attributes, width: 200, height: 130 }, content)));
}

/** The picture on each game's card, as SVG. */
export const COVERS: Readonly<Record<GameId, (pictures: readonly string[]) => string>> = {
  starblind: starblindCover,
  pairs: pairsCover,
  remember: rememberCover,
  ingenious: ingeniousCover,
};
