import type { Reader } from '../input/file.js';
import type { PuzzRules } from './puzz.js';
import { readPuzz } from './read-puzz.js';
import { warningsOf } from './warnings.js';

/** Reads a PUZZ file, with warnings. */
export const read: Reader<PuzzRules> = async (file, options) => {
  const rules = await readPuzz(file, options);
  return { ...rules, warnings: warningsOf(rules.file!, rules.ilbm) };
};
