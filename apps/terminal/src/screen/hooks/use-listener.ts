import type { Listeners } from '@noggin/core/common/listeners';
import { useEffect, useEffectEvent } from 'react';

/** Listens while the component is mounted, always with the listener of its latest render. */
export function useListener<News extends unknown[]>(
  listeners: Listeners<News>,
  listener: NoInfer<(...news: News) => void>,
): void {
  const latest = useEffectEvent(listener);
  useEffect(() => listeners.add((...news) => latest(...news)), [listeners]);
}
