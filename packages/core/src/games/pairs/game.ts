import { isNatural, range } from '../../common/values.ts';
import type { Game } from '../../definition/game.ts';
import { bot, MEMORY } from './bots.ts';
import { controls } from './controls.ts';
import { rules, USUAL_DELAY_MS } from './rules.ts';
import { animate, scene } from './scene.ts';
import { nameFace, narrate } from './text.ts';
import type { CardNamer, PairsTypes } from './types.ts';

const LONGEST_DELAY_MS = 60_000;

/** Pairs with other names for its pictures. The deal and the record stay the same. */
export function pairsWith(nameCard: CardNamer): Game<PairsTypes> {
  return {
    id: 'pairs',
    title: 'Pairs',
    tagline: 'Turn two cards, remember the rest.',
    help: [
      'Every picture is on two cards. Turn two: a pair joins your pile and you go again. Otherwise they turn back and the turn passes.',
      'The most pairs wins. Alone, clear the table in as few turns as you can.',
    ],
    settings: [
      {
        key: 'cards',
        label: 'Cards',
        fallback: 20,
        values: range(4, 52, 2),
        allowed: 'an even number from 4 to 52',
      },
      {
        key: 'delay',
        label: 'Cards stay open',
        fallback: USUAL_DELAY_MS,
        values: [0, 600, 900, USUAL_DELAY_MS, 2000, 3000, 5000],
        allowed: `a whole number of milliseconds from 0 to ${LONGEST_DELAY_MS}`,
        describe: (ms) => (ms ? `${Number(ms) / 1000} s` : 'until closed'),
        accepts: (ms) => isNatural(ms) && ms <= LONGEST_DELAY_MS,
      },
    ],
    dealSettings: ['cards'],
    seating: { min: 1, max: 6, usual: 2, bots: [...MEMORY.keys()] },
    clocked: true,
    rules,
    controls,
    bot,
    animate,
    narrate: (event, view) => narrate(event, view, nameCard),
    scene: (view, { cursor }, motion) => scene(view, cursor, motion, nameCard),
  };
}

export const pairs: Game<PairsTypes> = /* @__PURE__ */ pairsWith(nameFace);
