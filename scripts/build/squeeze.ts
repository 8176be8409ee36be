import { minify } from 'terser';
import type { Plugin, Rolldown } from 'vite';

/** Exports each binding under its own minified name, which halves the list. */
function exportAsNamed(main: Rolldown.OutputChunk, others: Rolldown.OutputChunk[]): void {
  const locals = new Map<string, string>();
  main.code = main.code.replace(/export\{([^}]*)\};?$/, (_, list: string) => {
    const specifiers = list.split(',').map((specifier) => {
      const [local, exported = local] = specifier.split(' as ') as [string, string?];
      locals.set(exported, local);
      return exported === 'default' ? specifier : local;
    });
    return `export{${[...new Set(specifiers)].join()}};`;
  });
  for (const chunk of others) {
    if (chunk.dynamicImports.includes(main.fileName))
      throw new Error(`${chunk.fileName} needs the old names.`);
    chunk.code = chunk.code.replace(/(?<=import\{)[^}]*(?=\}from"\.\/main\.js")/g, (list) =>
      list.replace(
        /([\w$]+)(?: as ([\w$]+))?/g,
        (_, name: string, own = name) => `${locals.get(name)} as ${own}`,
      ),
    );
  }
}

/** A second pass over the file that loads before play: Terser's names compress about 1% better. */
export const squeeze = (): Plugin => ({
  name: 'squeeze',
  async generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const main = chunks.find(({ isEntry }) => isEntry)!;
    const compress = { passes: 3, hoist_funs: true, unsafe_arrows: true };
    main.code = (await minify(main.code, { module: true, ecma: 2020, compress })).code!;
    exportAsNamed(
      main,
      chunks.filter((chunk) => chunk !== main),
    );
  },
});
