/*! Fluent Emoji: Copyright Microsoft Corporation, MIT. */

import anchor from '@iconify-icons/fluent-emoji-flat/anchor.js';
import balloon from '@iconify-icons/fluent-emoji-flat/balloon.js';
import butterfly from '@iconify-icons/fluent-emoji-flat/butterfly.js';
import cactus from '@iconify-icons/fluent-emoji-flat/cactus.js';
import carrot from '@iconify-icons/fluent-emoji-flat/carrot.js';
import crown from '@iconify-icons/fluent-emoji-flat/crown.js';
import dolphin from '@iconify-icons/fluent-emoji-flat/dolphin.js';
import fire from '@iconify-icons/fluent-emoji-flat/fire.js';
import frog from '@iconify-icons/fluent-emoji-flat/frog.js';
import gemStone from '@iconify-icons/fluent-emoji-flat/gem-stone.js';
import grapes from '@iconify-icons/fluent-emoji-flat/grapes.js';
import jeans from '@iconify-icons/fluent-emoji-flat/jeans.js';
import key from '@iconify-icons/fluent-emoji-flat/key.js';
import lemon from '@iconify-icons/fluent-emoji-flat/lemon.js';
import mushroom from '@iconify-icons/fluent-emoji-flat/mushroom.js';
import octopus from '@iconify-icons/fluent-emoji-flat/octopus.js';
import penguin from '@iconify-icons/fluent-emoji-flat/penguin.js';
import rainbow from '@iconify-icons/fluent-emoji-flat/rainbow.js';
import redApple from '@iconify-icons/fluent-emoji-flat/red-apple.js';
import rocket from '@iconify-icons/fluent-emoji-flat/rocket.js';
import softIceCream from '@iconify-icons/fluent-emoji-flat/soft-ice-cream.js';
import star from '@iconify-icons/fluent-emoji-flat/star.js';
import topHat from '@iconify-icons/fluent-emoji-flat/top-hat.js';
import tulip from '@iconify-icons/fluent-emoji-flat/tulip.js';
import umbrellaWithRainDrops from '@iconify-icons/fluent-emoji-flat/umbrella-with-rain-drops.js';
import watermelon from '@iconify-icons/fluent-emoji-flat/watermelon.js';
import { FACES } from '@noggin/core/pairs';

/** A drawing of each emoji that the terminal shows, so that the cards look the same in every browser. */
const ICONS = new Map([
  ['🍎', redApple],
  ['🦋', butterfly],
  ['🌵', cactus],
  ['🐬', dolphin],
  ['💎', gemStone],
  ['🔥', fire],
  ['🍇', grapes],
  ['🎩', topHat],
  ['🍦', softIceCream],
  ['👖', jeans],
  ['🔑', key],
  ['🍋', lemon],
  ['🍄', mushroom],
  ['🌈', rainbow],
  ['🐙', octopus],
  ['🐧', penguin],
  ['👑', crown],
  ['🚀', rocket],
  ['⭐', star],
  ['🌷', tulip],
  ['☔', umbrellaWithRainDrops],
  ['🥕', carrot],
  ['🍉', watermelon],
  ['🐸', frog],
  ['🎈', balloon],
  ['⚓', anchor],
]);

/** The SVG of a face, for an area of 32 by 32. */
export function faceSvg(face: number): string | undefined {
  const [, emoji = ''] = FACES[face] ?? [];
  return ICONS.get(emoji)?.body;
}

/** The path on a card's back, from -10 to 10 each way. */
export const SPARKLE = 'M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10';
