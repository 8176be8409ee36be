import { decodeText } from '../input/text.js';
import {
  FIXED_IN_FILE,
  gridsOf,
  MAX_SIDE,
  type PuzzFile,
  type PuzzRules,
  type Score,
  type Square,
} from './puzz.js';
import { createRules } from './rules.js';
import type { SlideMode } from './types.js';

/** Room for the text of the largest board. */
const TEXT_BYTES = 40_000;

function parseTidy(bytes: Uint8Array): PuzzFile | undefined {
  const head = new TextDecoder('latin1').decode(bytes.subarray(0, TEXT_BYTES));
  const marker = /\n\*\*ILBM\*\*.*\r?\n(?=FORM)/.exec(head);
  const lines = decodeText(bytes.subarray(0, marker?.index ?? 0))
    .split('\n')
    .map((line) => line.split(';')[0]!.replace(/\s+/g, ' ').trim())
    .filter((line, i) => line || i < 7);
  const rows = lines
    .slice(7)
    .map((line) => line.split(',').map((item) => (/^ ?\d{1,4}$/.test(item) ? +item : NaN)));
  const grids = rows.splice(2, 2 * (rows[1]?.[0] ?? 0));
  const [width = 0, height = 0, ...numbers] = rows.flat();
  const tidy =
    lines[0] === 'PUZZ 1.0' &&
    !/ILBM/i.test(`${lines}`) &&
    rows.length === 11 &&
    numbers.length === 9 &&
    numbers.every((n, i) => (i === 4 ? n < 3 : n >= +(i === 2 || i === 3))) &&
    height &&
    Math.max(width, height) <= MAX_SIDE &&
    grids.every((row) => row.length === width && row.every((n) => n <= FIXED_IN_FILE));
  if (!tidy) return;
  return {
    instructions: lines
      .slice(1, 7)
      .join('\n')
      .trim()
      .replace(/\n(\n)*/g, (_, blank = ' ') => blank),
    ...gridsOf(grids.slice(0, height), grids.slice(height)),
    square: numbers.slice(0, 4) as unknown as Square,
    mode: numbers[4] as SlideMode,
    score: numbers.slice(5) as unknown as Score,
    picture: bytes.subarray(marker!.index + marker![0].length),
  };
}

/**
 * Reads a faultless file with an ILBM picture, laid out as the original asks; nothing for any other. This spares
 * most pages the full reader, with its tolerance, messages and warnings.
 */
export async function readTidy(bytes: Uint8Array): Promise<PuzzRules | undefined> {
  const file = parseTidy(bytes);
  return (
    file && {
      ...createRules(file.start, file.goal, file.mode),
      file,
      ilbm: (await import('./ilbm/read.js')).readIlbm(file.picture!),
    }
  );
}
