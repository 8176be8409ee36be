import { fail, quote } from '../game/error.js';
import type { Point, Warning } from '../game/puzzle.js';
import { checkTextLength } from '../input/limits.js';
import { filledLines, type Line } from '../input/text.js';
import { splitLetters, toCapitals } from './letters.js';
import { cellsOfEntry, TPZ_CODES } from './tpz-codes.js';
import { MAX_GRID_SIDE, type Cell, type Crossword, type Word } from './types.js';

const SIZE = /^(\d+)\s*,\s*(\d+)$/;
const ENTRY = /^(-?\d+)\s*,\s*(-?\d+)\s*\/([^/=]*)\/([^=]*)=(.*)/s;
/** Two slashes, but not those of a web address. */
const FORMATTED_FOLLOWS = /(?<!https?:)\/\/(?!\/)/;

/** The size, and the title if a line stands above it. */
function readHeader(
  lines: Iterator<Line, undefined>,
): Pick<Crossword, 'width' | 'height' | 'title'> {
  let first: Line | undefined;
  for (let line; (line = lines.next().value) && !ENTRY.test(line.text); first ??= line) {
    const [, width, height] = SIZE.exec(line.text)?.map(Number) ?? [];
    if (width === undefined || height === undefined) continue;
    if (!width || !height) fail('syntax', 'A grid is at least 1×1.', line.number);
    if (Math.max(width, height) > MAX_GRID_SIDE) {
      fail('limit', `The grid is ${width}×${height}; the limit is 100×100.`, line.number);
    }
    return { width, height, ...(first && { title: first.text.slice(0, 500) }) };
  }
  return fail('syntax', 'Expected the size first, as in 11,11.', first?.number ?? 1);
}

function readClue(text: string, line: number): Pick<Word, 'clue' | 'formatted'> {
  const [plain, shaped, extra] = text.split(FORMATTED_FOLLOWS, 3).map((part) =>
    part
      .replace(/\s+/g, ' ')
      .replace(/\\-/g, '\u00AD')
      .replace(/ ?\\n ?/g, '\n')
      .trim(),
  ) as [string, string?, string?];
  if (extra !== undefined) fail('syntax', 'Expected // once, before the formatted clue.', line);
  const formatted = shaped || (/[\n\u00AD]/.test(plain) && plain);
  const clue = (plain || shaped || '').replace(/\u00AD|-\n(?=\p{Ll})|(?<=-)\n/gu, '');
  return { clue: clue.replace(/\n+/g, ' '), ...(formatted && { formatted }) };
}

/** Reads an Arensus file. */
export function readTpz(text: string, lang?: string): Crossword {
  const lines = filledLines(text);
  const header = readHeader(lines);
  const { width, height } = header;
  const words: Word[] = [];
  const warnings: Warning[] = [];
  /** By cell: its letter, if it is no clue cell, and the first answer that used it. */
  const taken = new Map<string, { letter?: string; answer: string; codes: string[] }>();

  for (const { text, number } of lines) {
    checkTextLength(text.length, number);
    const refuse = (message: string): never => fail('syntax', message, number);
    const [, x, y, rawCode, rawAnswer, clue] =
      ENTRY.exec(text) ?? refuse(`Expected x,y/direction/WORD=clue, found ${quote(text)}.`);
    const code = rawCode!.trim().toUpperCase();
    if (!TPZ_CODES.includes(code)) {
      refuse(`${quote(code)} is no direction. Expected ${TPZ_CODES.join(', ')}.`);
    }
    // The cut spares work on a word that is far too long for any grid.
    const answer = toCapitals(rawAnswer!.trim().slice(0, 20 * MAX_GRID_SIDE), lang);
    if (!/^[^\s/\p{C}]+$/u.test(answer))
      refuse(`Expected one word before =, found ${quote(answer)}.`);
    const letters = splitLetters(answer);
    const name = letters.length > 40 ? quote(answer) : answer;
    const clueCell: Point = [Number(x), Number(y)];
    const cells = cellsOfEntry(clueCell, code, letters.length);

    [clueCell, ...cells].forEach((point, i) => {
      const letter = letters[i - 1];
      const puts = `${name} puts ${letter ?? 'its clue'} at ${point}`;
      if (point[0] < 0 || point[1] < 0 || point[0] >= width || point[1] >= height) {
        refuse(`${puts}, outside the ${width}×${height} grid.`);
      }
      const other = taken.get(`${point}`) ?? { letter, answer: name, codes: [] };
      taken.set(`${point}`, other);
      if (other.letter !== letter) {
        refuse(`${puts}, where ${other.answer} has ${other.letter ?? 'its clue'}.`);
      }
      if (letter) return;
      if (other.codes.includes(code)) refuse(`${puts}, which has a clue for ${code} already.`);
      if (other.codes.push(code) > 2) refuse(`${puts}, which has two clues already.`);
    });

    const word = { cells, clueCell, ...readClue(clue!, number) };
    if (!word.clue) warnings.push({ message: `${name} has no clue.`, line: number });
    words.push(word);
  }
  if (!words.length) fail('syntax', 'The grid has no words. Expected x,y/direction/WORD=clue.');

  const cells = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): Cell => {
      const solution = taken.get(`${x},${y}`)?.letter;
      return solution ? { type: 'letter', solution } : { type: 'block' };
    }),
  );
  return { ...header, cells, words, warnings };
}
