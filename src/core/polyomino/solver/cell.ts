import type { Point } from '../../game/puzzle.js';

/**
 * A cell is one number, in reading order. A board and a piece are at most 128 wide, so with rows
 * twice as long a piece that touches the board cannot wrap around to its other side.
 */
export const ROW = 256;

export const cellAt = ([x, y]: Point): number => y * ROW + x;
export const columnOf = (cell: number): number => cell & 255;
export const rowOf = (cell: number): number => cell >> 8;
export const pointOf = (cell: number): Point => [columnOf(cell), rowOf(cell)];

/** 1 or -1, as on a chessboard. */
export const colorOf = (cell: number): number => 1 - 2 * ((cell ^ rowOf(cell)) & 1);

/** The steps up, left, right and down. */
export const STEPS = [-ROW, -1, 1, ROW] as const;

export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The box around cells that are in reading order. */
export function extentOf(cells: Int32Array): Extent {
  let left = ROW;
  let right = 0;
  for (let i = 0; i < cells.length; i++) {
    left = Math.min(left, columnOf(cells[i]!));
    right = Math.max(right, columnOf(cells[i]!));
  }
  const top = rowOf(cells[0]!);
  return { left, top, width: right - left + 1, height: rowOf(cells.at(-1)!) - top + 1 };
}

/** Turns or flips cells by one of the eight symmetries of a square, keeping the box's corner. */
export function transform(cells: Int32Array, symmetry: number, box: Extent): Int32Array {
  const { left, top, width, height } = box;
  const image = new Int32Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    let x = columnOf(cells[i]!) - left;
    let y = rowOf(cells[i]!) - top;
    if (symmetry & 1) x = width - 1 - x;
    if (symmetry & 2) y = height - 1 - y;
    image[i] = top * ROW + left + (symmetry & 4 ? x * ROW + y : y * ROW + x);
  }
  return image.sort();
}

/** Orders equally long lists of cells; 0 when they are the same. */
export function compareCells(a: Int32Array, b: Int32Array): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return a[i]! - b[i]!;
  return 0;
}
