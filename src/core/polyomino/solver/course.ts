import { columnOf, extentOf, rowOf } from './cell.js';

/** An order in which to go through a board's box: line by line, each line `width` places long. */
export interface Course {
  readonly width: number;
  readonly length: number;
  placeOf(cell: number): number;
}

/** Lines run along the shorter side, from the end with less room, where a search has less choice. */
export function chooseCourse(cells: Int32Array): Course {
  const { left, top, width, height } = extentOf(cells);
  const length = width * height;
  const forwards = (cell: number): number => {
    const [x, y] = [columnOf(cell) - left, rowOf(cell) - top];
    return width > height ? x * height + y : y * width + x;
  };
  const mean = cells.reduce((sum, cell) => sum + forwards(cell), 0) / cells.length;
  return {
    width: Math.min(width, height),
    length,
    placeOf: 2 * mean < length - 1 ? (cell) => length - 1 - forwards(cell) : forwards,
  };
}
