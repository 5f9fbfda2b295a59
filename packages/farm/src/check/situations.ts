import { readOptions, replay } from '@noggin/core';
import { RULE_SETS } from '@noggin/core/games/ingenious/pieces';
import { type IngeniousView, ingenious, type RuleSet } from '@noggin/core/ingenious';
import { playGame } from '@noggin/core/referee';
import { balanced } from '@noggin/core/strategy';

export interface Situation {
  readonly title: string;
  readonly rules: RuleSet;
  readonly views: readonly IngeniousView[];
}

const VIEWS_EACH = 4;
/** Only with six players does the bag run out. */
const TABLES = [2, 6, 2, 3, 6, 4, 2, 5];

const KINDS: Readonly<Record<string, (view: IngeniousView, movesLeft: number) => boolean>> = {
  openings: ({ placements, seats }) => placements.length < seats.length,
  'the middle game': ({ placements, phase }) => placements.length === 20 && phase === 'place',
  'bonus plays': ({ bonus }) => bonus > 0,
  swaps: ({ phase }) => phase === 'swap',
  'a nearly full board': (_, movesLeft) => movesLeft === 1,
  'a last tile': ({ hand, phase, bagSize }) => hand.length === 1 && phase === 'place' && bagSize === 0,
};

/** For each of some real games, what the player in turn saw at each move. */
async function recordedViews(rules: RuleSet): Promise<IngeniousView[][]> {
  const games = TABLES.map(async (players, index) => {
    const options = readOptions(ingenious, { rules, players });
    const entrants = options.players.map(() => balanced);
    const { record } = await playGame({
      options,
      seed: `check ${index}`,
      entrants,
      timeLimitMs: Infinity,
      now: () => 0,
    });
    return replay(ingenious, record)
      .steps.slice(0, -1)
      .map(({ state }) => ingenious.rules.view(state, ingenious.rules.turn(state) ?? 0));
  });
  return Promise.all(games);
}

/** The positions that strategies tend to get wrong. They come from seeded games, so every one can really arise. */
export async function findSituations(): Promise<Situation[]> {
  const found: Situation[] = [];
  for (const rules of RULE_SETS) {
    const games = await recordedViews(rules);
    for (const [title, fits] of Object.entries(KINDS)) {
      const views = games.flatMap(
        (game) => game.findLast((view, move) => fits(view, game.length - move)) ?? [],
      );
      found.push({ title, rules, views: views.slice(0, VIEWS_EACH) });
    }
  }
  return found;
}
