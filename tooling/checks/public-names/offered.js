// Finds every name that the built project offers to users' programs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { noggin, root, xrun } from '@noggin/testing/command';
import { API, ModifierFlags, ModuleKind, SymbolFlags } from 'typescript/sync';

const LIBRARIES = ['packages/core', 'apps/web'];

/** @param {string[]} path */
function readJson(...path) {
  return JSON.parse(readFileSync(join(root, ...path), 'utf8'));
}

/**
 * Members that a class inherits from the platform or a library are left out, because this project does not control them.
 * @param {import('typescript/sync').Symbol} member
 */
function isOwnPublicMember({ name, declarations: [declaration] }) {
  if (!declaration || declaration.path.includes('/node_modules/') || name.includes('#')) return false;
  const { modifierFlags = 0 } = /** @type {{ modifierFlags?: number }} */ (declaration.resolve());
  return !(modifierFlags & ModifierFlags.NonPublicAccessibilityModifier);
}

/**
 * The types that a declaration file exports, and the public members of its classes. The compiler follows `export *`.
 * @param {import('typescript/sync').Program} program
 * @param {string} file
 */
function declaredNames(program, file) {
  const { checker } = program.getProject();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is missing, or is no module.`);
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const names = symbol.flags & SymbolFlags.Type ? [`type ${exported.name}`] : [];
    if (!(symbol.flags & SymbolFlags.Class)) return names;
    const members = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)].flatMap(
      (type) => checker.getPropertiesOfType(type),
    );
    // An element's members are taken from the manifest, which leaves out Lit's lifecycle.
    if (members.some(({ name }) => name === 'tagName')) return names;
    return [...names, ...members.filter(isOwnPublicMember).map(({ name }) => `${exported.name}.${name}`)];
  });
}

/**
 * The subpaths that one export stands for. A pattern gives one for each declaration file that it matches.
 * @param {string} folder
 * @param {string} path
 * @param {{ types: string, default: string }} target
 * @returns {[path: string, target: { types: string, default: string }][]}
 */
function expandPattern(folder, path, target) {
  const [directory = '', ending] = target.types.split('*');
  if (ending === undefined) return [[path, target]];
  const files = readdirSync(join(root, folder, directory)).filter((file) => file.endsWith(ending));
  return files.map((file) => {
    const name = file.slice(0, -ending.length);
    return [path.replace('*', name), { types: directory + file, default: target.default.replace('*', name) }];
  });
}

/**
 * Each subpath of a package, with the values that importing it gives and the types that it declares.
 * @param {string} folder
 */
async function libraryNames(folder) {
  const { name, exports } = readJson(folder, 'package.json');
  const entries = Object.entries(exports)
    .filter(([, target]) => target?.types)
    .flatMap(([path, target]) => expandPattern(folder, path, target));
  const api = new API();
  try {
    const files = entries.map(([, { types }]) => join(root, folder, types));
    const program = api.createProgram(files, { module: ModuleKind.NodeNext, types: [] });
    const names = [];
    for (const [path, entry] of entries) {
      const values = Object.keys(await import(pathToFileURL(join(root, folder, entry.default)).href));
      const declared = declaredNames(program, join(root, folder, entry.types));
      names.push(...[...values, ...declared].map((each) => `${name}${path.slice(1)} ${each}`));
    }
    return names;
  } finally {
    api.close();
  }
}

function elementNames() {
  const kinds = ['attributes', 'members', 'events', 'cssParts', 'cssProperties'];
  /** @type {{ modules: { declarations: ({ tagName: string } & Record<string, { name: string }[]>)[] }[] }} */
  const { modules } = readJson('apps/web/dist/custom-elements.json');
  return modules
    .flatMap(({ declarations }) => declarations)
    .flatMap((element) =>
      kinds.flatMap((kind) =>
        (element[kind] ?? []).map(({ name }) => `<${element.tagName}> ${kind} ${name}`),
      ),
    );
}

/** @param {string} command @param {{ stdout: string }} help */
function flagNames(command, { stdout }) {
  const flags = stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) ?? [];
  return flags.map((flag) => `${command} ${flag}`);
}

async function commandNames() {
  const help = await noggin(['--help']);
  const commands = help.stdout.match(/(?<=^ {2})[\w-]+(?= \[options\]| <)/gm) ?? [];
  const names = [...flagNames('noggin', help), ...flagNames('xrun', await xrun(['--help']))];
  for (const command of commands)
    names.push(...flagNames(`noggin ${command}`, await noggin([command, '--help'])));
  return names;
}

/** Exports, members of classes, the elements' interfaces, commands and flags. */
export async function offeredNames() {
  const libraries = await Promise.all(LIBRARIES.map(libraryNames));
  return [...new Set([...libraries.flat(), ...elementNames(), ...(await commandNames())])];
}
