import type { Point } from '../game/puzzle.js';
import type { Direction, Grid, SlideMode } from './types.js';

export const FIXED = -1;

/** In the order in which a click tries them. */
export const STEPS: Readonly<Record<Direction, Point>> = {
  left: [-1, 0],
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
};
export const DIRECTIONS = Object.keys(STEPS) as Direction[];
export const opposite = (direction: Direction): Direction =>
  DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 2]!;

/** Each block's cells in reading order, the blocks in rising order. */
export type Blocks = ReadonlyMap<number, readonly Point[]>;

export function blocksOf(grid: Grid): Blocks {
  const cells: Point[][] = [];
  grid.forEach((row, y) =>
    row.forEach((block, x) => block > 0 && (cells[block] ??= []).push([x, y])),
  );
  const blocks = new Map<number, Point[]>();
  cells.forEach((own, block) => blocks.set(block, own));
  return blocks;
}

/** The same shape with its first cell at (x, y). */
export function placeAt(shape: readonly Point[], x: number, y: number): Point[] {
  const [left, top] = shape[0]!;
  return shape.map((cell) => [cell[0] - left + x, cell[1] - top + y]);
}

/** Where a block lies now, given its shape. */
export function cellsOf(grid: Grid, shapes: Blocks, block: number): Point[] {
  const y = grid.findIndex((row) => row.includes(block));
  return placeAt(shapes.get(block)!, grid[y]!.indexOf(block), y);
}

export const withoutBlocks = (grid: Grid): number[][] =>
  grid.map((row) => row.map((block) => Math.min(block, 0)));

/** Writes a block into the grid if all the cells are free. */
export function put(grid: number[][], block: number, cells: readonly Point[]): boolean {
  const free = cells.every(([x, y]) => grid[y]?.[x] === 0);
  if (free) for (const [x, y] of cells) grid[y]![x] = block;
  return free;
}

/** The grid after one move, or nothing if the block cannot go. Untouched rows are shared. */
export function slide(
  grid: Grid,
  shapes: Blocks,
  block: number,
  direction: Direction,
  mode: SlideMode,
): Grid | undefined {
  const [dx, dy] = STEPS[direction];
  const moving = new Set([block]);
  const cells: [number, number, number][] = [];
  // A set's loop also visits what is added on the way, so pushes run down the line.
  for (const mover of moving) {
    for (const [x, y] of cellsOf(grid, shapes, mover)) {
      const ahead = grid[y + dy]?.[x + dx] ?? FIXED;
      if (ahead === FIXED || (ahead && ahead !== mover && mode < 2)) return;
      if (ahead) moving.add(ahead);
      cells.push([x, y, mover]);
    }
  }
  const isFree = (distance: number): boolean =>
    cells.every(([x, y]) =>
      [0, block].includes(grid[y + dy * distance]?.[x + dx * distance] ?? FIXED),
    );
  let distance = 1;
  while (mode === 1 && isFree(distance + 1)) distance++;

  const next = [...grid] as number[][];
  const write = (x: number, y: number, value: number): void => {
    if (next[y] === grid[y]) next[y] = [...grid[y]!];
    next[y]![x] = value;
  };
  for (const [x, y] of cells) write(x, y, 0);
  for (const [x, y, mover] of cells) write(x + dx * distance, y + dy * distance, mover);
  return next;
}

export const meetsGoal = (grid: Grid, goal: Grid): boolean =>
  goal.every((row, y) => row.every((block, x) => !block || block === grid[y]![x]));
