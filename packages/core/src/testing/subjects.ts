import { GAMES } from '../games/catalog.ts';

const files = import.meta.glob('../games/*/testing/subject.ts', { eager: true, import: 'subject' });

/**
 * Each game of the catalog, with what the conformance suite needs from its `testing/subject.ts`:
 * - `variants`: options to try.
 * - `move(view, random)`: a legal move. `intent(random)`: any intent.
 * - `changeSecret(state, seat, move)`: the state with other secrets, but the same in all that the seat knows and that
 *   the move, if there is one, may tell it. `undefined` where no such state exists. A game whose view is its whole
 *   state leaves this out.
 */
export const SUBJECTS = GAMES.map((game) => {
  const subject = files[`../games/${game.id}/testing/subject.ts`];
  if (!subject) throw new Error(`The conformance suite needs games/${game.id}/testing/subject.ts.`);
  return { ...subject, game };
});

/** A row for each game and variant. */
export const CASES = SUBJECTS.flatMap((subject) =>
  subject.variants.map((options) => [`${subject.game.id} ${JSON.stringify(options)}`, subject, options]),
);
