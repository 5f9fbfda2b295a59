import { expect, it, onTestFinished, vi } from 'vitest';
import { strategyPlayer } from './player.ts';
import { readSpec } from './spec.ts';

it('gives up on a silent program with the likely cause and its cure', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const loading = strategyPlayer(readSpec('exec:cat >/dev/null'), { moveMs: 1000 }).load();
  await Promise.all([
    expect(loading).rejects.toThrow(/no answer within 15000 ms.*flush=True/),
    vi.advanceTimersByTimeAsync(16_000),
  ]);
});
