import { spawnSync } from 'node:child_process';
import { unescape as unescapeUrl } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@noggin/core/common/errors';
import { ContractError } from '@noggin/core/games/ingenious/strategy/contracts';
import { makeStrategy } from '@noggin/core/games/ingenious/strategy/runner';
import type { StrategySource } from '@noggin/core/strategy';
import { errorPlace } from '../error-place.ts';

const FRAME = /^ +at (?!.*node:).*\/([^/]+:\d+):\d+\)?$/gm;
const OWN_FOLDER = new URL('.', import.meta.url).href;
/** How the compiler ends the message of a syntax error. */
const COMPILER_PLACE = /^ParseError:.*\n.*\/([^/]+:\d+):\d+$/s;
const TYPESCRIPT = /\.[cm]?ts$/i;
/** What Node says of a module that imports TypeScript, or the API where that is not installed. */
const BEYOND_NODE = /Unknown file extension "\.[cm]?ts"|Cannot find (package|module) '@noggin\/core['/]/;
const FUNCTION_ADVICE = ' An exported function must return the strategy. Write: export default { place };';

type Exports = { readonly default?: StrategySource & { default?: StrategySource } };

/** The compiler takes a while to load, so it is used only where Node can't manage alone. */
async function importFile(path: string): Promise<Exports> {
  try {
    if (!TYPESCRIPT.test(path)) return await import(pathToFileURL(path).href);
  } catch (thrown) {
    if (!BEYOND_NODE.test(messageOf(thrown))) throw thrown;
  }
  const { compileAndImport } = await import('./compile.ts');
  const exports = Object(await compileAndImport(path));
  // The exports of a CommonJS file come as they are.
  return 'default' in exports || exports.__esModule ? exports : { default: exports };
}

/** A compiler that writes CommonJS puts the default export inside the module's own. */
function unwrap({ default: exported }: Exports): StrategySource | undefined {
  return 'place' in Object(exported) ? exported : (exported?.default ?? exported);
}

/** Where loading failed, such as ` (bot.mjs:3)`. */
function placeOf(thrown: unknown, path: string): string {
  if (thrown instanceof ContractError || !(thrown instanceof Error)) return '';
  let place = COMPILER_PLACE.exec(thrown.message)?.[1] ?? errorPlace(thrown.stack ?? '');
  // Node tells the place of a syntax error in an ES module only as it dies of one.
  if (!place && thrown instanceof SyntaxError && /^\s+at .*\bnode:/.test(thrown.stack?.split('\n')[1] ?? ''))
    place = errorPlace(spawnSync(process.execPath, [path], { encoding: 'utf8', timeout: 5000 }).stderr ?? '');
  const frame = [...(thrown.stack ?? '').matchAll(FRAME)].find(([text]) => !text.includes(OWN_FOLDER));
  place ??= frame?.[1] && unescapeUrl(frame[1]);
  return place ? ` (${place})` : '';
}

/** A module's strategy and its name, or what is wrong with it. */
export async function loadModule(
  path: string,
): Promise<{ source?: StrategySource; name?: string | undefined; error?: string }> {
  let source: StrategySource | undefined;
  try {
    source = unwrap(await importFile(path));
    return source === undefined
      ? { error: 'It has no default export.' }
      : { source, name: makeStrategy(source).name };
  } catch (thrown) {
    const advice = typeof source === 'function' && source.length ? FUNCTION_ADVICE : '';
    return {
      error: `${messageOf(thrown).split('\n')[0]?.trim().slice(0, 300)}${placeOf(thrown, path)}${advice}`,
    };
  }
}
