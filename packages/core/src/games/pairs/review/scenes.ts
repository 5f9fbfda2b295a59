// A replay stops once for each turn, with both of its cards face up.
import { memoize } from '../../../common/values.ts';
import { type Clip, type Motion, still } from '../../../definition/animation.ts';
import type { PlayedGame, Reviewer } from '../../../definition/review.ts';
import type { Applied } from '../../../definition/rules.ts';
import { nameAt } from '../../../match/players.ts';
import { delay } from '../../../timeline/timeline.ts';
import { rules } from '../rules.ts';
import { flying, scene, turning } from '../scene.ts';
import type { PairsScene } from '../scene-types.ts';
import type { PairsTypes, PairsView, Sighting } from '../types.ts';
import type { PairsWords } from '../words/en.ts';
import { cardsOf, lastMoveOf, missedCards, missedPair, missedTwin, type Turn, turnsOf } from './turns.ts';

type Played = PlayedGame<PairsTypes>;

/** From the clearing of the last turn's cards to the first flip, and from that to the second. */
const BEAT_MS = 300;
const NO_CURSOR = { cursor: -1 };

const turnsByLastMove = /* @__PURE__ */ memoize(
  (game: Played) => new Map(turnsOf(game).map((turn) => [lastMoveOf(turn), turn])),
);

function viewAt({ steps }: Played, move: number): PairsView {
  return rules.view((steps[move] as Applied<PairsTypes>).state, 0);
}

/** The turn that a move belongs to, or else the one before it. */
function turnAt(game: Played, move: number): Turn | undefined {
  return turnsOf(game).findLast(({ first }) => first.move <= move);
}

function clips(game: Played, move: number): Clip[] {
  const turn = turnAt(game, move) as Turn;
  const before = turnsOf(game)[turn.number - 2];
  const clearing = (before ? cardsOf(before) : []).map(({ index }) =>
    before?.matched ? flying(index) : turning(index, 1, 0),
  );
  const flips = cardsOf(turn).map(({ index }, order) => {
    const { key, timeline } = turning(index, 0, 1);
    return { key, timeline: delay((order + 1) * BEAT_MS, timeline) };
  });
  return [...clearing, ...flips];
}

export function replayScenes(
  words: PairsWords,
): Pick<Reviewer<PairsTypes>, 'scene' | 'betterScene' | 'isStop' | 'clips'> {
  const { captions } = words.review;

  /** The table of a turn, with these cards face up and those that the review names numbered. */
  function table(game: Played, turn: Turn, open: readonly Sighting[], motion: Motion): PairsScene {
    const view = viewAt(game, turn.first.move);
    const named = [...missedCards(turn), ...(missedTwin(turn) ? [turn.first.card] : [])].map(
      ({ index }) => index,
    );
    const drawn = scene({ ...view, open, shown: [...view.shown, ...open] }, NO_CURSOR, motion, words);
    const cards = drawn.cards.map((card, index) =>
      named.includes(index) ? { ...card, number: index + 1 } : card,
    );
    return { ...drawn, cards, missed: false };
  }

  function caption({ options }: Played, turn: Turn): string {
    const player = nameAt(options.players, turn.seat);
    const first = words.card(turn.first.card);
    if (!turn.second) return captions.begun(player, first);
    return turn.matched
      ? captions.matched(player, first)
      : captions.unlike(player, first, words.card(turn.second.card));
  }

  return {
    isStop: (game, move) => turnsByLastMove(game).has(move),
    clips,

    scene(game, move, motion) {
      const turn = turnAt(game, move);
      const atRest = scene(viewAt(game, move), NO_CURSOR, still, words);
      if (!turn) return { ...atRest, status: captions.start(game.options.cards) };
      // A pair counts at once, but stays in sight until the next step.
      const { piles, turns } = atRest;
      return { ...table(game, turn, cardsOf(turn), motion), piles, turns, status: caption(game, turn) };
    },

    betterScene(game, { move }) {
      const turn = turnAt(game, move) as Turn;
      const pair = missedPair(turn) ?? [turn.first.card, turn.twin as Sighting];
      return { ...table(game, turn, pair, still), status: captions.better(words.card(pair[0])) };
    },
  };
}
