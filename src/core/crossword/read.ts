import type { Reader } from '../input/file.js';
import { readTpz } from './read-tpz.js';
import { createRules } from './rules.js';
import type { CrosswordRules } from './types.js';

/** Whichever comes first: the size line of a .tpz file, or the mark of a zip, .puz, JSON or XML. */
const SIGNATURE =
  /^[ \t]*\d+[ \t]*,[ \t]*\d+[ \t]*$|(^PK[^ -~]{2}|ACROSS&DOWN|\{\s*["“”„«»]|<\?xml|<[\w:]*(?:crossword|rectangular)-)/m;

export const read: Reader<CrosswordRules> = async (file, options) =>
  createRules(
    (SIGNATURE.exec(file.head) ?? SIGNATURE.exec(file.text()))?.[1]
      ? {
          ...(await (await import('./formats/index.js')).readForeign(file, options.lang)),
          foreign: true,
        }
      : readTpz(file.text(), options.lang),
    options,
  );
