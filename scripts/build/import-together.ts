import type { Plugin } from 'vite';

/** Makes the loader ask for a tag's chunk and the chunks that it imports at once, which saves a round trip. */
export const importTogether = (): Plugin => ({
  name: 'import-together',
  enforce: 'post',
  // The loader uses none of a tag's exports. Saying so spares every page the bundler's runtime.
  transform: (code, id) =>
    id.endsWith('/cdn/loader.ts')
      ? code.replace(/import\("[^"]+\/index\.ts"\)/g, '$&.then(() => {})')
      : null,
  generateBundle(_, bundle) {
    for (const entry of Object.values(bundle)) {
      if (entry.type !== 'chunk' || !entry.isEntry) continue;
      entry.code = entry.code.replace(/import\(["`]\.\/([^"`]+)["`]\)/g, (call, name: string) => {
        const chunk = bundle[name];
        const needs = chunk?.type === 'chunk' ? chunk.imports : [];
        return `(${[...needs.map((need) => `import("./${need}")`), call].join()})`;
      });
    }
  },
});
