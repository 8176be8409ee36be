import type { Reader } from '../input/file.js';
import { finishInSlices } from '../task/slices.js';
import { parse } from './parse.js';
import type { HexRules } from './types.js';

/** Reads an xhexagons save. The words for its faults load only for a file that has one. */
export const read: Reader<HexRules> = async (file) => {
  try {
    return await finishInSlices(parse(file));
  } catch (fault) {
    return (await import('./faults.js')).explain(fault);
  }
};
