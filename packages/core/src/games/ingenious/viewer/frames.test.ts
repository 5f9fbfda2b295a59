import { expect, it, vi } from 'vitest';
import { Match } from '../../../match/match.ts';
import { ingenious } from '../game.ts';
import { framesOfRecord, watchFrames } from './frames.ts';

it("makes a running match's frames with one step of the rules for each move", () => {
  const match = Match.start(ingenious, { players: 'bot:greedy,bot:random,bot:balanced' }, 's');
  const apply = vi.spyOn(ingenious.rules, 'apply');
  const frames = [];
  watchFrames(match, (frame) => frames.push(frame));
  while (match.skipWait());
  expect(apply).toHaveBeenCalledTimes(match.record.moves.length);
  expect(frames).toEqual(framesOfRecord(match.record));
});
