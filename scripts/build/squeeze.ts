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

/** Our own CSS properties start with `--_`, and no page may rely on them. */
function shortenCssProperties(chunks: Rolldown.OutputChunk[]): void {
  const seen: string[] = [];
  for (const chunk of chunks) {
    chunk.code = chunk.code.replace(/--_[\w-]+/g, (name) => {
      if (!seen.includes(name)) seen.push(name);
      return `--_${(seen.indexOf(name) + 10).toString(36)}`;
    });
  }
}

/** A second pass over the file that loads before play: Terser's names compress about 1% better. */
export const squeeze = (): Plugin => ({
  name: 'squeeze',
  async generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const main = chunks.find(({ isEntry }) => isEntry)!;
    shortenCssProperties([main, ...chunks.filter((chunk) => chunk !== main)]);
    const compress = { passes: 3, unsafe_arrows: true, keep_fargs: false, lhs_constants: false };
    main.code = (await minify(main.code, { module: true, ecma: 2020, compress })).code!;
    exportAsNamed(
      main,
      chunks.filter((chunk) => chunk !== main),
    );
  },
});
