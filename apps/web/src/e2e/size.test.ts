import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { GAME_IDS, PROFILES } from './testing/profiles.ts';

const built = (path) => readFileSync(new URL(`../../dist/${path}`, import.meta.url));

describe.each(GAME_IDS)('%s.js', (id) => {
  const { sizeLimitKb } = PROFILES[id];

  // The limit guards against an accident. It is no reason to obscure the code.
  it.each(['standalone', 'classic'])(`is within ${sizeLimitKb} kB gzipped in %s`, (folder) => {
    expect(gzipSync(built(`${folder}/${id}.js`)).length).toBeLessThanOrEqual(sizeLimitKb * 1000);
  });

  it('holds no other game, by its source map', () => {
    const { sources } = JSON.parse(built(`standalone/${id}.js.map`));
    const games = GAME_IDS.filter((game) => sources.some((path) => path.includes(`/games/${game}/`)));
    expect(games).toEqual([id]);
  });
});
