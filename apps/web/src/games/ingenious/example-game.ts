import { Match } from '@noggin/core';
import { type IngeniousView, ingenious } from '@noggin/core/ingenious';

/** A game a little past its middle, for the cover and the state page. */
export function exampleGame(): IngeniousView {
  const match = Match.start(ingenious, { players: 'bot:balanced,bot:balanced' }, 'cover');
  while (match.view.placements.length < 26) match.skipWait();
  return match.view;
}
