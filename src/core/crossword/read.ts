import type { Reader } from '../input/file.js';
import { readTpz } from './read-tpz.js';
import { createRules } from './rules.js';
import type { CrosswordRules } from './types.js';

export const read: Reader<CrosswordRules> = async (file, options) =>
  createRules(readTpz(file.text(), options.lang), options);
