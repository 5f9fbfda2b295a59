// Tools are run through a shell, since on Windows they are .cmd files.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Writes the declarations. The engine is bundled into the code, so its types come along too and the package stands alone. */
export function writeTypes() {
  const engine = dirname(fileURLToPath(import.meta.resolve('@noggin/core')));
  execSync('tsc --project tsconfig.types.json', { stdio: 'inherit' });
  cpSync(engine, 'dist/types/core', {
    recursive: true,
    filter: (path) => statSync(path).isDirectory() || path.endsWith('.d.ts'),
  });
  for (const name of readdirSync('dist/types', { recursive: true }).filter((each) =>
    each.endsWith('.d.ts'),
  )) {
    const path = join('dist/types', name);
    const core = relative(dirname(path), 'dist/types/core').replaceAll(sep, '/');
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace(/(['"])@noggin\/core(\/\w+)?\1/g, `'${core}$2/index.js'`),
    );
  }
}

/** The manifest lists modules by their source. Users import the built entries, so each element is listed under its own. */
export function writeManifest() {
  execSync('cem analyze --litelement --quiet --globs "src/{shell,games,viewers}/*.ts" --outdir dist');
  const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
  const elements = manifest.modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName);
  const modules = elements.map((element) => {
    const path = `dist/esm/${element.tagName.replace('noggin-', '')}.js`;
    const declaration = { name: element.name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [
        {
          ...element,
          members: element.members.filter(
            ({ privacy, name }) => privacy !== 'private' && !name.startsWith('#'),
          ),
        },
      ],
      exports: [
        { kind: 'js', name: element.name, declaration },
        { kind: 'custom-element-definition', name: element.tagName, declaration },
      ],
    };
  });
  writeFileSync('dist/custom-elements.json', `${JSON.stringify({ ...manifest, modules }, null, 2)}\n`);
}
