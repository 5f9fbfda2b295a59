export const PAGES_FOLDER = 'entrants';
const LONGEST = 40;

/** A path in the report for each entrant. It doesn't depend on the ranks, and is its own even where case is ignored. */
export function pageNames(names: readonly string[]): string[] {
  const taken = new Map<string, string>();
  for (const name of names.toSorted()) {
    const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['entrant'];
    const wanted = [...words.join('-')].slice(0, LONGEST).join('');
    let slug = wanted;
    for (let number = 2; taken.has(slug); number++) slug = `${wanted}-${number}`;
    taken.set(slug, name);
  }
  const slugs = new Map([...taken].map(([slug, name]) => [name, slug]));
  return names.map((name) => `${PAGES_FOLDER}/${slugs.get(name)}.html`);
}
