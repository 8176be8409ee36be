import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';

/** Real files with expected results. They are not ours, so they lie beside the checkout. */
export const CORPUS = fileURLToPath(new URL('../../../shared/corpus/', import.meta.url));
export const hasCorpus = existsSync(CORPUS);

export const corpusBytes = (path) => new Uint8Array(readFileSync(CORPUS + path));
export const corpusJson = (path) => JSON.parse(readFileSync(CORPUS + path, 'utf8'));

/** A suite that reads the corpus, or a test that says it was skipped. */
export function describeCorpus(name, suite) {
  if (hasCorpus) describe(name, suite);
  else describe(name, (test) => test.skip('skipped: ../shared/corpus is not there'));
}
