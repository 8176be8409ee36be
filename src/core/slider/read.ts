import type { Reader } from '../input/file.js';
import { parsePuzz } from './parse.js';
import type { PuzzRules } from './puzz.js';
import { createRules } from './rules.js';
import { isIff, splitFile } from './split.js';
import { warningsOf } from './warnings.js';

/** Reads a PUZZ file. The ILBM decoder is fetched only for such a picture. */
export const read: Reader<PuzzRules> = async ({ bytes }) => {
  const { text, picture } = splitFile(bytes);
  const file = { ...parsePuzz(text, !!picture), picture };
  const ilbm =
    picture && isIff(picture) ? (await import('./ilbm/read.js')).readIlbm(picture) : undefined;
  return {
    ...createRules(file.start, file.goal, file.mode),
    warnings: warningsOf(file, ilbm),
    file,
    ilbm,
  };
};
