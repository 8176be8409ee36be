import { existsSync, readdirSync } from 'node:fs';
import type { InlineConfig, LibraryOptions, Plugin, Rolldown } from 'vite';
import { asciiOnly } from './ascii-only.js';
import { commandLine } from './command-line.js';
import { embedPage } from './embed-page.js';
import { minifyTemplates } from './minify-templates.js';

export const TAGS = readdirSync('src/elements').filter((folder) =>
  existsSync(`src/elements/${folder}/index.ts`),
);

/** The sources of the package's entries. */
export const ENTRIES: Record<string, string> = {
  index: 'src/index.ts',
  core: 'src/core/index.ts',
  ...Object.fromEntries(TAGS.map((tag) => [tag, `src/elements/${tag}/index.ts`])),
  react: 'src/frameworks/react.ts',
  vue: 'src/frameworks/vue.ts',
};

/** Licences go into a file beside the scripts, where readers need not download them. */
export const MINIFIED = { minify: true, comments: false, generatedCode: { symbols: false } };

export function library(
  outDir: string,
  lib: LibraryOptions,
  rolldownOptions: Rolldown.RolldownOptions,
  plugins: Plugin[] = [],
): InlineConfig {
  return {
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [minifyTemplates(), ...plugins],
    build: {
      outDir,
      emptyOutDir: false,
      target: 'es2022',
      minify: false,
      license: { fileName: 'third-party-licenses.md' },
      lib,
      rolldownOptions: { ...rolldownOptions, checks: { bundlerTimings: false } },
    },
    worker: { rolldownOptions: { output: { minify: true } } },
  };
}

const chunkFileNames = ({ name, facadeModuleId }: Rolldown.PreRenderedChunk): string => {
  const tag = TAGS.find((folder) => facadeModuleId?.includes(`/${folder}/`));
  return `chunks/${tag && tag !== name ? `${tag}-` : ''}${name}-[hash].js`;
};

export const TARGETS: Record<string, InlineConfig> = {
  /** For bundlers and Node, which bring Lit themselves. */
  modules: library(
    'dist',
    {
      formats: ['es'],
      entry: ENTRIES,
    },
    { external: /^(lit|@lit\/)/, output: { chunkFileNames } },
  ),

  embed: library(
    'dist/cdn',
    { formats: ['es'], entry: { embed: 'src/cdn/embed/main.ts' } },
    { output: { codeSplitting: false, ...MINIFIED } },
    [embedPage()],
  ),

  standalone: library(
    'dist/cdn',
    {
      formats: ['iife'],
      name: 'puzzleElements',
      entry: 'src/cdn/standalone.ts',
      fileName: () => 'puzzle-elements.standalone.js',
    },
    { output: MINIFIED },
    [asciiOnly()],
  ),

  cli: commandLine,
};
