import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { defineConfig, type Plugin } from 'vite';

const here = import.meta.dirname;
const cdn = join(here, '../dist/cdn');
const outDir = join(here, '../site');

/** The demo plays the built scripts, from the folder that its snippets name. */
const builtScripts: Plugin = {
  name: 'built-scripts',
  configureServer: ({ middlewares }) =>
    void middlewares.use('/puzzle-elements', sirv(cdn, { dev: true })),
  writeBundle: () => cpSync(cdn, join(outDir, 'puzzle-elements'), { recursive: true }),
  transformIndexHtml: () => [
    { tag: 'script', attrs: { type: 'module', src: './puzzle-elements/puzzle-elements.js' } },
  ],
};

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [builtScripts],
  worker: { format: 'es' },
  build: {
    outDir,
    emptyOutDir: true,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: readdirSync(here)
        .filter((name) => name.endsWith('.html'))
        .map((name) => join(here, name)),
    },
  },
});
