/** The arrowword generator, for the studio and the command line. No player loads it. */
import { finishInSlices } from '../../task/slices.js';
import { generate, type Generated, type GenerateOptions } from './generate.js';
import { hyphenateClues } from './hyphenate.js';

export { generate, type Generated, type GenerateOptions } from './generate.js';
export { hyphenateClues, HYPHENATED_LANGUAGES } from './hyphenate.js';
export { measureDensity, type Density } from './measure.js';
export { parseWordList, type Entry, type WordList } from './word-list.js';

export interface MakeOptions extends GenerateOptions {
  /** The language of the clues, for their hyphens. By default it is told from the clues. */
  readonly lang?: string;
  /** An abort rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** From 0 to 1, and only when it has grown. */
  readonly onProgress?: (progress: number) => void;
}

/** Generates an arrowword in slices that leave the thread responsive, and hyphenates its clues. */
export async function makeArrowword({
  lang,
  signal,
  onProgress,
  ...options
}: MakeOptions): Promise<Generated> {
  let reported = 0;
  const { crossword, leftOut } = await finishInSlices(
    generate(options),
    ({ progress = 0 } = {}) => {
      signal?.throwIfAborted();
      if (progress > reported) onProgress?.(progress);
      reported = progress;
    },
  );
  return { crossword: await hyphenateClues(crossword, lang), leftOut };
}
