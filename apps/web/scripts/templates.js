import { readFile } from 'node:fs/promises';
import { transformSync } from 'esbuild';

function minifyStyles(source) {
  return source.replace(/\bcss`([^`]*)`/g, (_, styles) => {
    // A stand-in rule holds the place of each expression, since the rest must parse as CSS.
    const expressions = [];
    const plain = styles.replace(
      /\$\{.*\}\n/g,
      (expression) => `#expression${expressions.push(expression.trim())}{top:0}`,
    );
    const { code } = transformSync(plain, { loader: 'css', minifyWhitespace: true, charset: 'utf8' });
    return `css\`${code.trim().replace(/#expression(\d+)\{top:0\}/g, (_, number) => expressions[number - 1])}\``;
  });
}

/** esbuild leaves template literals alone, so their styles and indentation are squeezed here. */
export const minifyTemplates = {
  name: 'minify-templates',
  setup: (build) =>
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      return source.includes("from 'lit'")
        ? { loader: 'ts', contents: minifyStyles(source).replace(/\n +/g, '\n') }
        : undefined;
    }),
};
