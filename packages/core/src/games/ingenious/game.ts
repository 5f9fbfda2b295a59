import type { Game, Hints } from '../../definition/game.ts';
import { nameAt } from '../../match/players.ts';
import { aimAt, aimed } from './aim.ts';
import { controls, reaim, stepOf } from './controls.ts';
import { RULE_SETS } from './pieces.ts';
import { explainHint } from './preview.ts';
import { rules } from './rules.ts';
import { animate, scene } from './scene.ts';
import { expert } from './strategy/expert.ts';
import { STRATEGIES } from './strategy/ladder.ts';
import { strategyBot } from './strategy/runner.ts';
import { describePlacement, narrate } from './text.ts';
import type { IngeniousTypes } from './types.ts';

const hints: Hints<IngeniousTypes> = {
  think: (view, random) => strategyBot(expert).think(view, random),
  offer(controls, move, view) {
    if (move.type !== 'place') return { notice: `Hint: ${move.type} your hand.` };
    const hint = aimAt(view, move);
    return {
      controls: { ...reaim(controls, hint), hint },
      notice: `Hint: ${describePlacement(move)}`,
      caption: explainHint(view, aimed(view, hint)),
    };
  },
  refuse: (controls, view) =>
    stepOf(view, controls) === 'uncover'
      ? `${nameAt(view.seats, view.turn)}, show your hand before you ask for a hint.`
      : undefined,
};

export const ingenious: Game<IngeniousTypes> = {
  id: 'ingenious',
  title: 'Ingenious',
  tagline: 'Lay tiles. Your weakest colour counts.',
  help: [
    'Lay a tile on two free cells; your first must touch a start cell of its own. Each half scores a point for every cell of its colour in the straight lines that lead away from it.',
    'Only your weakest colour counts at the end, so raise all six. Reaching 18 earns a bonus tile at once. With none of your weakest colour in hand, you may swap your tiles.',
    'Classic rules stop scores at 18, and all six at 18 wins outright. Contact rules have no cap, and each tile must touch a coloured cell.',
    'Ingenious was designed by Reiner Knizia. This is an independent implementation.',
  ],
  settings: [
    {
      key: 'rules',
      label: 'Rules',
      fallback: 'classic',
      values: RULE_SETS,
      allowed: 'classic or contact',
    },
  ],
  seating: { min: 2, max: 6, usual: 2, bots: [...STRATEGIES.keys()], opponent: 'balanced' },
  undoable: true,
  rules,
  controls,
  hints,
  bot(name) {
    const strategy = STRATEGIES.get(name);
    // The built-in ones work to a count, and may take their time on a slow device.
    return strategy && { ...strategyBot(strategy), overdue: undefined };
  },
  animate,
  narrate,
  scene,
};
