import type { Reader } from '../input/file.js';
import { open } from './open.js';
import type { PuzzRules } from './puzz.js';
import { warningsOf } from './warnings.js';

/** Reads a PUZZ file. */
export const read: Reader<PuzzRules> = async (file, options) => {
  const rules = await open(file, options);
  return { ...rules, warnings: warningsOf(rules.file!, rules.ilbm) };
};
