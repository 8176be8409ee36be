// The scripts for plain pages. A page's first tag comes in one file with Lit and the base element,
// which compresses better than two; further tags on that page build on that file.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, mergeConfig, type Plugin, type Rolldown } from 'vite';
import { copyHelpers } from './copy-helpers.js';
import { findInternalNames, type PropertyNames } from './internal-names.js';
import { isolateUpgrade } from './isolate-upgrade.js';
import { pruneLit } from './lit/index.js';
import { library, MINIFIED, TAGS } from './targets.js';
import { shortenNames } from './shorten-names.js';
import { squeeze } from './squeeze.js';

const CHUNKS = 'dist/cdn/chunks';

const entryOf = (tag: string): string => resolve(`src/elements/${tag}/index.ts`);

/** The styles that a tag starts with. Gzip looks back only 32 kB, so they do best side by side. */
function stylesOf(tag: string): string[] {
  const folder = `src/elements/${tag}`;
  const component = readFileSync(`${folder}/${tag}.component.ts`, 'utf8');
  return [...component.matchAll(/from '(.*\.styles)\.js'/g)].map(([, path]) =>
    resolve(folder, `${path}.ts`),
  );
}

/** A module that registers one tag and exports a loader for each of the others, in the order of `TAGS`. */
function firstTag(first: string, id: string): Plugin {
  // Saying that no export is used spares every page the bundler's runtime.
  const loaders = TAGS.map((tag) =>
    tag === first ? '' : `() => import(${JSON.stringify(entryOf(tag))}).then(() => {})`,
  );
  const imports = ['lit', ...stylesOf(first), entryOf(first)].map(
    (path) => `import ${JSON.stringify(path)};`,
  );
  const code = `${imports.join('')} export default [${loaders.join()}];`;
  return {
    name: 'first-tag',
    enforce: 'pre',
    resolveId: (source) => (source === id ? id : null),
    load: (loading) => (loading === id ? code : null),
  };
}

/** The bundler numbers equal names, which is shorter in the file that loads before play. */
const chunkFileNames = ({ facadeModuleId }: Rolldown.PreRenderedChunk): string =>
  facadeModuleId?.includes('/locales/') ? '[name].js' : 'part.js';

/** Gives the path of the tag's file. The folder is named by its content, so the files in it need not be. */
async function buildFirst(tag: string, names: PropertyNames): Promise<string> {
  const kinds = tag.replace('-', '|');
  const shorten = shortenNames(names, RegExp(`/(base|${tag}|game|input|${kinds})/(?!solv)`));
  const entry = resolve(`${tag}.js`);
  const draft = `${CHUNKS}/${tag}`;
  const config = library(
    draft,
    { formats: ['es'], entry },
    {
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: 'main.js', chunkFileNames, ...MINIFIED },
    },
    [firstTag(tag, entry), pruneLit(), copyHelpers(), shorten, squeeze()],
  );
  await build(
    mergeConfig(config, { build: { license: false }, worker: { plugins: () => [shorten] } }),
  );
  const hash = createHash('sha256');
  for (const name of readdirSync(draft).sort()) hash.update(readFileSync(`${draft}/${name}`));
  const folder = `${tag}-${hash.digest('hex').slice(0, 7)}`;
  renameSync(draft, `${CHUNKS}/${folder}`);
  return `./chunks/${folder}/main.js`;
}

export async function buildCdn(): Promise<void> {
  rmSync(CHUNKS, { recursive: true, force: true });
  const sources = TAGS.flatMap((tag) => [entryOf(tag), `src/elements/${tag}/solver.worker.ts`]);
  const names = findInternalNames([...sources, 'src/cdn/embed/main.ts']);
  const files: Record<string, string> = {};
  for (const tag of TAGS) files[tag] = await buildFirst(tag, names);

  const loader = library(
    'dist/cdn',
    { formats: ['es'], entry: { 'puzzle-elements': 'src/cdn/loader.ts' } },
    { output: { chunkFileNames: 'chunks/[name]-[hash].js', ...MINIFIED } },
    [isolateUpgrade()],
  );
  await build(
    mergeConfig(loader, {
      build: { license: false },
      define: { TAG_FILES: JSON.stringify(files) },
    }),
  );
}
