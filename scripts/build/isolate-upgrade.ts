import type { Plugin } from 'vite';

const MARK = '?for=upgrade';

/** Gives the upgrade its own copy of all it imports, so that it splits no chunk that every page loads. */
export const isolateUpgrade = (): Plugin => ({
  name: 'isolate-upgrade',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    const ours = importer.endsWith('/cdn/upgrade.ts') || importer.endsWith(MARK);
    if (!ours || !source.startsWith('.')) return null;
    const resolved = await this.resolve(source, importer.replace(MARK, ''));
    return resolved && resolved.id + MARK;
  },
});
