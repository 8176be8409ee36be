import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Puts the iframe page and its styles beside the scripts. */
export const embedPage = (): Plugin => ({
  name: 'embed-page',
  // It bundles no library, and must not replace the list of those that the other scripts do.
  config: () => ({ build: { license: false } }),
  generateBundle() {
    for (const fileName of ['embed.html', 'embed.css']) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(`src/cdn/embed/${fileName}`) });
    }
  },
});
