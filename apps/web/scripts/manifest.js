/** @import { CustomElementDeclaration, JavaScriptModule, Package } from 'custom-elements-manifest' */
import { exec } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const MANIFEST = 'dist/custom-elements.json';

/**
 * The built module that exports and registers an element.
 * @param {CustomElementDeclaration} element
 * @param {string} tagName
 * @returns {JavaScriptModule}
 */
function builtModule(element, tagName) {
  const path = `dist/esm/${tagName.replace('noggin-', '')}.js`;
  const declaration = { name: element.name, module: path };
  const members = element.members?.filter(
    ({ privacy, name }) => privacy !== 'private' && !name.startsWith('#'),
  );
  return {
    kind: 'javascript-module',
    path,
    declarations: [{ ...element, members }],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: tagName, declaration },
    ],
  };
}

/** The analyzer lists modules by their source. Users import the built ones, so each element is listed under its own. */
export async function writeManifest() {
  // This goes through a shell, since on Windows the tool is a .cmd file.
  await promisify(exec)('cem analyze --litelement --globs "src/**/*element.ts" --outdir dist');
  /** @type {Package} */
  const manifest = JSON.parse(await readFile(MANIFEST, 'utf8'));
  const modules = manifest.modules
    .flatMap(({ declarations = [] }) => declarations)
    .flatMap((each) =>
      each.kind === 'class' && 'tagName' in each && each.tagName ? builtModule(each, each.tagName) : [],
    );
  await writeFile(MANIFEST, `${JSON.stringify({ ...manifest, modules }, null, 2)}\n`);
}
