import type { PuzzleFile, Reader } from '../input/file.js';
import { parseTpz } from './parse-tpz.js';
import { createRules } from './rules.js';
import type { Crossword, CrosswordRules } from './types.js';

/** Whichever comes first: the size line of a .tpz file, or the mark of a zip, .puz, JSON or XML. */
const SIGNATURE =
  /^[ \t]*\d+[ \t]*,[ \t]*\d+[ \t]*$|(^PK[^ -~]{2}|ACROSS&DOWN|\{\s*["“”„«»]|<\?xml|<[\w:]*(?:crossword|rectangular)-)/m;

async function readCrossword(file: PuzzleFile, lang?: string): Promise<Crossword> {
  if ((SIGNATURE.exec(file.head) ?? SIGNATURE.exec(file.text()))?.[1]) {
    return {
      ...(await (await import('./formats/index.js')).readForeign(file, lang)),
      foreign: true,
    };
  }
  try {
    return parseTpz(file.text(), lang);
  } catch {
    return (await import('./read-tpz.js')).readTpz(file.text(), lang);
  }
}

export const read: Reader<CrosswordRules> = async (file, options) =>
  createRules(await readCrossword(file, options.lang), options);
