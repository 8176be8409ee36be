import type { Point } from '../game/puzzle.js';
import type { Crossword, LetterCell } from './types.js';

export const samePoint = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export function letterCellAt({ cells }: Crossword, [x, y]: Point): LetterCell | undefined {
  const cell = cells[y]?.[x];
  return cell?.type === 'letter' ? cell : undefined;
}

/** Where the letter cells are, in reading order. */
export const letterPoints = ({ cells }: Crossword): Point[] =>
  cells.flatMap((row, y) =>
    row.flatMap((cell, x): Point[] => (cell.type === 'letter' ? [[x, y]] : [])),
  );

/** What belongs in the cell, if the file says. */
export const answerOf = (cell: LetterCell | undefined): string | undefined =>
  cell?.given || cell?.solution;
