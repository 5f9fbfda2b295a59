// An open review has an address of its own, so that Back closes it, and Forward or a reload opens it again.
import type { NogginStats } from '../viewers/stats/element.ts';
import { byId } from './by-id.ts';

const stats = byId('stats') as NogginStats;

function reviewInAddress(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('review') ?? undefined;
}

function followAddress(): void {
  stats.review = reviewInAddress();
}

stats.addEventListener('noggin-review', ({ detail: { id } }) => {
  if (id) history.pushState({ fromList: true }, '', `#${new URLSearchParams({ review: id })}`);
  else if (history.state?.fromList) history.back();
  // The review was opened by its address, so going back would leave the page.
  else history.replaceState(null, '', location.pathname);
});
addEventListener('popstate', followAddress);
followAddress();
