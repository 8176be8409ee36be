import { fail } from '../game/error.js';
import type { Point, Warning } from '../game/puzzle.js';
import { checkTextLength } from '../input/limits.js';
import { filledLines, type Line } from '../input/text.js';
import { splitLetters, toCapitals } from './letters.js';
import type { TpzFaults } from './read-tpz.js';
import { cellsOfEntry, TPZ_CODES } from './tpz-codes.js';
import { MAX_GRID_SIDE, type Cell, type Crossword, type Word } from './types.js';

const SIZE = /^(\d+)\s*,\s*(\d+)$/;
const ENTRY = /^(-?\d+)\s*,\s*(-?\d+)\s*\/([^/=]*)\/([^=]*)=(.*)/s;
/** Two slashes, but not those of a web address. */
const FORMATTED_FOLLOWS = /(?<!https?:)\/\/(?!\/)/;

/** A cell's letter or, for a clue cell, its directions, and the first answer that used it. */
export interface Taken {
  letter?: string;
  answer: string;
  codes: string[];
}

const refuse = (message = '', line?: number): never => fail('syntax', message, line);

/** The size, and the title if a line stands above it. */
function readHeader(
  lines: Iterator<Line, undefined>,
  say?: TpzFaults,
): Pick<Crossword, 'width' | 'height' | 'title'> {
  let first: Line | undefined;
  for (let line; (line = lines.next().value) && !ENTRY.test(line.text); first ??= line) {
    const [, width, height] = SIZE.exec(line.text)?.map(Number) ?? [];
    if (width === undefined || height === undefined) continue;
    if (!width || !height) refuse(say?.tiny, line.number);
    if (Math.max(width, height) > MAX_GRID_SIDE) {
      fail('limit', say?.huge(width, height) ?? '', line.number);
    }
    return { width, height, ...(first && { title: first.text.slice(0, 500) }) };
  }
  return refuse(say?.noSize, first?.number ?? 1);
}

function readClue(text: string, line: number, say?: TpzFaults): Pick<Word, 'clue' | 'formatted'> {
  const [plain, shaped, extra] = text.split(FORMATTED_FOLLOWS, 3).map((part) =>
    part
      .replace(/\s+/g, ' ')
      .replace(/\\-/g, '\u00AD')
      .replace(/ ?\\n ?/g, '\n')
      .trim(),
  ) as [string, string?, string?];
  if (extra !== undefined) refuse(say?.twice, line);
  const formatted = shaped || (/[\n\u00AD]/.test(plain) && plain);
  const clue = (plain || shaped || '').replace(/\u00AD|-\n(?=\p{Ll})|(?<=-)\n/gu, '');
  return { clue: clue.replace(/\n+/g, ' '), ...(formatted && { formatted }) };
}

/** Reads an Arensus file. Without `say`, it refuses the same files but does not tell why. */
export function parseTpz(text: string, lang?: string, say?: TpzFaults): Crossword {
  const lines = filledLines(text);
  const header = readHeader(lines, say);
  const { width, height } = header;
  const words: Word[] = [];
  const warnings: Warning[] = [];
  const taken = new Map<string, Taken>();

  for (const { text, number } of lines) {
    checkTextLength(text.length, number);
    const [, x, y, rawCode, rawAnswer, clue] = ENTRY.exec(text) ?? refuse(say?.entry(text), number);
    const code = rawCode!.trim().toUpperCase();
    if (!TPZ_CODES.includes(code)) {
      refuse(say?.code(code), number);
    }
    // The cut spares work on a word that is far too long for any grid.
    const answer = toCapitals(rawAnswer!.trim().slice(0, 20 * MAX_GRID_SIDE), lang);
    if (!/^[^\s/\p{C}]+$/u.test(answer)) refuse(say?.answer(answer), number);
    const letters = splitLetters(answer);
    const clueCell: Point = [Number(x), Number(y)];
    const cells = cellsOfEntry(clueCell, code, letters.length);

    [clueCell, ...cells].forEach((point, i) => {
      const letter = letters[i - 1];
      const puts = say?.puts(answer, letter, point);
      if (point[0] < 0 || point[1] < 0 || point[0] >= width || point[1] >= height) {
        refuse(puts?.outside(width, height), number);
      }
      const other = taken.get(`${point}`) ?? { letter, answer, codes: [] };
      taken.set(`${point}`, other);
      const crowded = !letter && (other.codes.includes(code) || other.codes.push(code) > 2);
      if (other.letter !== letter || crowded) refuse(puts?.over(other, code), number);
    });

    const word = { cells, clueCell, ...readClue(clue!, number, say) };
    if (!word.clue) warnings.push({ message: `${answer} has no clue.`, line: number });
    words.push(word);
  }
  if (!words.length) refuse(say?.empty);

  const cells = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): Cell => {
      const solution = taken.get(`${x},${y}`)?.letter;
      return solution ? { type: 'letter', solution } : { type: 'block' };
    }),
  );
  return { ...header, cells, words, warnings };
}
