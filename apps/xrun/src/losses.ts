// One strategy's losses in a log.
import { InputError } from '@noggin/core';
import { printable } from '@noggin/core/common/errors';
import { plural } from '@noggin/core/words/en-grammar';
import { describeLoss, findLosses, type LoggedLoss } from '@noggin/farm';
import { framesOf, type Showing, type Study } from '@noggin/study';

/** Nobody steps through more in one sitting, and each makes a page 5 kB larger. */
const MOST_SHOWN = 200;

export interface Losses {
  readonly name: string;
  readonly games: number;
  readonly losses: readonly LoggedLoss[];
  /** The first of them from some game on, to step through. */
  readonly showing: Showing;
}

function titleOf(loss: LoggedLoss): string {
  return `Game ${loss.game}: ${describeLoss(loss)}`;
}

/** @throws InputError */
export async function readLosses(file: string | undefined, name: string, from = 1): Promise<Losses> {
  if (file === undefined || file === '-') throw new InputError("--losses needs the name of a log's file.");
  // A log is in the order in which games ended, so an earlier game may come late.
  const kept: { game: number; study: Study }[] = [];
  const { losses, games } = await findLosses(file, name, (loss, record) => {
    if (loss.game < from) return;
    const place = kept.findLastIndex(({ game }) => game < loss.game) + 1;
    kept.splice(place, 0, {
      game: loss.game,
      study: { title: titleOf(loss), seat: loss.seat, document: { record } },
    });
    kept.splice(MOST_SHOWN);
  });
  const studies = kept.map(({ study }) => study);
  // A damaged game is refused here, where the message can be read, and not in the page.
  for (const study of studies) framesOf(study);
  const count = studies.length < losses.length ? `${studies.length} of ${losses.length}` : losses.length;
  return { name, games, losses, showing: { studies, heading: `Losses of ${name} (${count})` } };
}

export function lossesText({ name, games, losses }: Losses): string {
  const count = `${printable(name)} lost ${losses.length} of ${plural(games, 'game')}.`;
  return [...losses.map(titleOf), losses.length ? `\n${count} Open one with --game N.` : count].join('\n');
}
