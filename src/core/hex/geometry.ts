import type { HexDirection, HexShape } from './types.js';

export const MAX_SIZE = 30;

/** What each direction adds to a cell's `x` and `row`. */
export const STEPS = [
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
] as const;

export const DIRECTIONS: readonly HexDirection[] = [0, 1, 2, 3, 4, 5];

export const opposite = (direction: HexDirection): HexDirection =>
  ((direction + 3) % 6) as HexDirection;

export interface Cell {
  /** In half cells from the left of the board. */
  readonly x: number;
  readonly row: number;
  /** Counts from the start of the row. */
  readonly place: number;
  /** For each direction the index of the next cell, or -1 at the edge. */
  readonly neighbours: readonly number[];
}

type Size = Pick<HexShape, 'sizeX' | 'sizeY'>;

export const rowCount = ({ sizeY }: Size): number => 2 * sizeY - 1;

/** The `x` of a row's first cell. */
export const rowIndent = ({ sizeY }: Size, row: number): number => Math.abs(row - sizeY + 1);

export const rowLength = (size: Size, row: number): number =>
  size.sizeX + size.sizeY - 1 - rowIndent(size, row);

function layOut(size: Size): Cell[] {
  const spots: Omit<Cell, 'neighbours'>[] = [];
  const indices: Record<string, number> = {};
  for (let row = 0; row < rowCount(size); row++) {
    for (let place = 0; place < rowLength(size, row); place++) {
      const x = rowIndent(size, row) + 2 * place;
      indices[`${x},${row}`] = spots.push({ x, row, place }) - 1;
    }
  }
  return spots.map((spot) => ({
    ...spot,
    neighbours: STEPS.map(([dx, dy]) => indices[`${spot.x + dx},${spot.row + dy}`] ?? -1),
  }));
}

const layouts: Record<string, readonly Cell[]> = {};

/** A board's cells in reading order, which is the order of a position's `tiles`. */
export const cellsOf = (size: Size): readonly Cell[] =>
  (layouts[size.sizeX * 100 + size.sizeY] ??= layOut(size));
