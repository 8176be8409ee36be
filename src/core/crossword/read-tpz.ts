// The wording of faults stands apart, so that only a page with a broken file downloads it.
import { quote } from '../game/quote.js';
import type { Point } from '../game/puzzle.js';
import { parseTpz, type Taken } from './parse-tpz.js';
import { TPZ_CODES } from './tpz-codes.js';
import type { Crossword } from './types.js';

const name = (answer: string): string => (answer.length > 40 ? quote(answer) : answer);

const FAULTS = {
  noSize: 'Expected the size first, as in 11,11.',
  tiny: 'A grid is at least 1×1.',
  huge: (width: number, height: number) => `The grid is ${width}×${height}; the limit is 100×100.`,
  empty: 'The grid has no words. Expected x,y/direction/WORD=clue.',
  entry: (text: string) => `Expected x,y/direction/WORD=clue, found ${quote(text)}.`,
  code: (code: string) => `${quote(code)} is no direction. Expected ${TPZ_CODES.join(', ')}.`,
  answer: (answer: string) => `Expected one word before =, found ${quote(answer)}.`,
  twice: 'Expected // once, before the formatted clue.',
  puts: (answer: string, letter: string | undefined, point: Point) => {
    const puts = `${name(answer)} puts ${letter ?? 'its clue'} at ${point}`;
    return {
      outside: (width: number, height: number) => `${puts}, outside the ${width}×${height} grid.`,
      over: (other: Taken, code: string) =>
        other.letter !== letter
          ? `${puts}, where ${name(other.answer)} has ${other.letter ?? 'its clue'}.`
          : `${puts}, which has ${other.codes[2] ? 'two clues' : `a clue for ${code}`} already.`,
    };
  },
};

export type TpzFaults = typeof FAULTS;

/** Reads an Arensus file. */
export const readTpz = (text: string, lang?: string): Crossword => parseTpz(text, lang, FAULTS);
