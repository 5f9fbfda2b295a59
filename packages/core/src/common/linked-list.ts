/** A list that grows without being copied, so that the states of a long game share their past. `undefined` is empty. */
export type LinkedList<Item> =
  { readonly last: Item; readonly before: LinkedList<Item>; readonly length: number } | undefined;

export function append<Item>(list: LinkedList<Item>, item: Item): LinkedList<Item> {
  return { last: item, before: list, length: (list?.length ?? 0) + 1 };
}

export function toArray<Item>(list: LinkedList<Item>): Item[] {
  const items: Item[] = [];
  for (let link = list; link; link = link.before) items.push(link.last);
  return items.reverse();
}
