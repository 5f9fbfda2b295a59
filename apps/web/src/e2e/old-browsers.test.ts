// The manual promises Chrome 111, Firefox 125 and Safari 16.4. The tests run in none of those, so they read the build.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '@noggin/testing/command';
import { parseSync, Visitor } from 'vite';
import { expect, it } from 'vitest';

const DIST = join(root, 'apps/web/dist');

const NEWER_SCRIPT = [
  /\b(Object|Map)\.groupBy|Promise\.(withResolvers|try)\b|Array\.fromAsync|Iterator\.from|RegExp\.escape|Error\.isError/,
  /\bURL\.(canParse|parse)\b|AbortSignal\.any|Intl\.DurationFormat|requestIdleCallback/,
  /\.(union|intersection|(symmetricD|d)ifference|is(Sub|Super)setOf|isDisjointFrom|(is|to)WellFormed)\(/,
  /\.(keys|values|entries)\(\)\.(map|filter|find|some|every|flatMap|reduce|forEach|take|drop|toArray)\(/,
  /\.(checkVisibility|startViewTransition|(show|hide|toggle)Popover)\(|<[^<>]+\spopover(target)?[\s=>]/,
];

const NEWER_CSS =
  /light-dark\(|:has\(|:popover-open|@scope|@starting-style|\bsubgrid\b|@container style\(|\banchor\(|[\s:(](round|mod|abs)\(|\d(r?lh|cap)\b/;

/** Each block of a style sheet, with its own declarations and the selectors and at-rules that lead to it. */
function blocksOf(css) {
  const blocks = [];
  const open = [];
  for (const [, text, end] of css.replace(/\/\*.*?\*\//gs, '').matchAll(/([^{};]*)([{};])/g)) {
    if (end === '{') open.push({ path: [...(open.at(-1)?.path ?? []), text.trim()], body: '' });
    else if (open.length) open.at(-1).body += `${text.trim()};`;
    if (end === '}' && open.length) blocks.push(open.pop());
  }
  return blocks;
}

function cssFaults(css) {
  return blocksOf(css).flatMap(({ path, body }) => {
    const guarded = path.some((step) => step.startsWith('@supports'));
    const faults = {
      nesting: path.slice(0, -1).some((step) => !step.startsWith('@')),
      'newer syntax': !guarded && NEWER_CSS.test(`${path.join(' ')} ${body}`),
      'relative colour': !guarded && /\(from /.test(body),
      'alternative text': /content:[^;]*"\s*\/\s*"/.test(body) && body.match(/(^|;)content:/g).length < 2,
      'user-select': body.includes('user-select') && !body.includes('-webkit-user-select'),
    };
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${fault} in ${path.join(' ')}` : []));
  });
}

function scriptFaults(script) {
  const sheets = [];
  new Visitor({
    TaggedTemplateExpression: ({ quasi }) => sheets.push(quasi.quasis.map(({ value }) => value.raw).join('')),
  }).visit(parseSync('script.js', script).program);
  return [
    ...[...NEWER_SCRIPT, /light-dark\(/].flatMap((pattern) => pattern.exec(script)?.[0] ?? []),
    ...sheets.flatMap(cssFaults),
  ];
}

it.each([
  'css`a { color: red; b { top: 0 } }`',
  'css`a:has(b) { top: 0 }`',
  'css`a { color: lch(from red l c h) }`',
  'css`a { content: "x" / "" }`',
  'css`a { user-select: none }`',
  'fill = "light-dark(red, blue)"',
  'html`<div popover>`',
  'Object.groupBy(a, f)',
  'map.keys().filter(f)',
])('finds the newer feature in %s', (script) => {
  expect(scriptFaults(script)).toHaveLength(1);
});

it('finds none in the elements or the site', () => {
  const own = readdirSync(join(DIST, 'site')).filter((name) => /\.(js|css)$/.test(name));
  const files = ['standalone/all.js', ...own.map((name) => `site/${name}`)];
  const faults = files.flatMap((file) => {
    const text = readFileSync(join(DIST, file), 'utf8');
    return (file.endsWith('.css') ? cssFaults(text) : scriptFaults(text)).map((fault) => `${file}: ${fault}`);
  });
  expect([own.includes('site.css'), faults]).toEqual([true, []]);
});
