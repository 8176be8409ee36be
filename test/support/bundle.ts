import { basename, resolve } from 'node:path';
import { build } from 'vite';

/** Builds a module of the source for plain Node, which lacks `import.meta.glob`. Gives its path. */
export async function bundle(entry: string, folder = basename(entry, '.ts')): Promise<string> {
  const outDir = resolve('.cache/bundles', folder);
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: entry,
      outDir,
      target: 'node20',
      rolldownOptions: { output: { entryFileNames: 'index.mjs', codeSplitting: false } },
    },
  });
  return resolve(outDir, 'index.mjs');
}
