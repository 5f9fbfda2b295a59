// The type check runs this test. It fails when a line that expects an error has none.
import { WEB_CATALOG, type WebCatalog } from './catalog.ts';

const { pairs, ...others } = WEB_CATALOG;

export const faulty: WebCatalog[] = [
  // @ts-expect-error A game is missing.
  others,
  // @ts-expect-error One game stands in another's place.
  { ...WEB_CATALOG, remember: pairs },
  // @ts-expect-error A game has another's element.
  { ...WEB_CATALOG, pairs: { ...pairs, element: others.ingenious.element } },
  // @ts-expect-error A game's example has another's setting.
  { ...WEB_CATALOG, pairs: { ...pairs, example: { grid: '4' } } },
];
