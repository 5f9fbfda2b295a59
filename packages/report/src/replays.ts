import { isObject } from '@noggin/core/common/values';
import { describeLoss, type KeptLoss } from '@noggin/farm';
import { framesOf, type Study } from '@noggin/study';

/** A page is handed to one entrant, so its games hold neither a rival's prints nor the log's notes on the others. */
export function lossStudy({ loss, line }: KeptLoss): Study {
  const { format, game, options, seed, moves, farm, printed } = line;
  const labels = farm && { names: farm.names, number: farm.number };
  const record = { format, game, options, seed, moves, farm: labels };
  const frames = framesOf({ title: '', document: { record } });
  const own = Object.entries(isObject(printed) ? printed : {}).filter(
    ([move]) => frames[Number(move)]?.event?.seat === loss.seat,
  );
  return {
    title: `Deal ${loss.deal}: ${describeLoss(loss)}`,
    document: { record: { ...record, printed: Object.fromEntries(own) } },
    seat: loss.seat,
    // A forfeit is the game's point. Any other loss is told from the start.
    move:
      loss.forfeit === undefined ? undefined : frames.findLastIndex(({ event }) => event?.seat === loss.seat),
  };
}
