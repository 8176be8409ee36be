import type { Plugin } from 'vite';
import { KINDS } from '../../src/core/kinds.js';

/** Small modules without state that tags use and the base element does not. */
const HELPER = /\/(pointer|motion|adopt-styles|outline|random|way-back)\.js$/;

/** Gives each tag its own copy of the helpers: as shared chunks they would cost more, in bytes and requests. */
export const copyHelpers = (): Plugin => ({
  name: 'copy-helpers',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    const owner = Object.entries(KINDS).find(
      ([kind, { tag }]) =>
        importer.includes(`/core/${kind}/`) || importer.includes(`/elements/${tag}/`),
    );
    if (!owner || !HELPER.test(source)) return null;
    const resolved = await this.resolve(source, importer);
    return resolved && `${resolved.id}?for=${owner[0]}`;
  },
});
