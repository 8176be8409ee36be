import type { Point } from '../game/puzzle.js';

/** The right and bottom edges lie just past the last cell. */
export type Box = readonly [left: number, top: number, right: number, bottom: number];

export function bounds(cells: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  return [left, top, right, bottom];
}

export const shift = (cells: readonly Point[], dx: number, dy: number): Point[] =>
  cells.map(([x, y]) => [x + dx, y + dy]);

/** The same shape with its box starting at `x`, `y`, in reading order. */
export function placeAt(cells: readonly Point[], x = 0, y = 0): Point[] {
  const [left, top] = bounds(cells);
  return shift(cells, x - left, y - top).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** One of the eight symmetries of a square, about the cell 0,0. */
export const orient = (cells: readonly Point[], symmetry: number): Point[] =>
  cells.map(([x, y]) => {
    if (symmetry & 4) [x, y] = [y, x];
    return [symmetry & 1 ? -x : x, symmetry & 2 ? -y : y];
  });

export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];
export const TURN_RIGHT = 5;
export const TURN_LEFT = 6;
export const FLIP = 1;

/** Equal for shapes that differ only in where they lie. */
export const shapeKey = (cells: readonly Point[]): string => placeAt(cells).join(' ');

/** A number for a cell, for sets and maps. */
export const cellKey = ([x, y]: Point): number => y * 8192 + x;

export const rectangle = (width: number, height: number): Point[] =>
  Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
