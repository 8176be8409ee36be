import type { Reader } from '../input/file.js';
import { readIni } from './ini.js';
import { lint } from './lint.js';
import { readBoard } from './read-board.js';
import type { PolyominoRules } from './types.js';

/** Reads an iQPuzzle board, with warnings. */
export const read: Reader<PolyominoRules> = async (file, options) => {
  const rules = await readBoard(file, options);
  return { ...rules, warnings: [...lint(readIni(file.text()), rules)] };
};
