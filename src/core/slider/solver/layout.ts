import type { Task } from '../../task/task.js';
import type { SlideMode, SliderBoard, SliderPosition } from '../types.js';

export interface Block {
  /** As in the file. */
  readonly number: number;
  /** Its first cell in reading order. */
  readonly anchor: number;
  /** Its cells, counted from the anchor. */
  readonly offsets: readonly number[];
}

/**
 * A puzzle as the solvers see it. Cells are numbered row by row with a closed border all round,
 * so a neighbour is one addition away and needs no bounds check.
 */
export interface Layout {
  readonly mode: SlideMode;
  /** The cells in a row; the first is the border. */
  readonly stride: number;
  /** 1 where a block can be. */
  readonly open: Uint8Array;
  /** The number that a cell must hold, or 0. */
  readonly goal: Int32Array;
  readonly blocks: readonly Block[];
  readonly gaps: number;
}

/** Moves, each as 4 × the index of a block + the index of a direction. */
export type Path = number[];

/** A path; `none` if it is proven that there is none within the bound; `unknown` otherwise. */
export type Outcome = Path | 'none' | 'unknown';

/** In the order of `DIRECTIONS`. */
export const stepsOf = ({ stride }: Layout): number[] => [-1, -stride, 1, stride];

export const cellsOf = ({ anchor, offsets }: Block): number[] => offsets.map((to) => anchor + to);
export const isTile = (block: Block): boolean => block.offsets.length === 1;

export const manhattan = (a: number, b: number, stride: number): number =>
  Math.abs((a % stride) - (b % stride)) + Math.abs(((a / stride) | 0) - ((b / stride) | 0));

/** Nothing, if the goal names a missing block or a square that can never change. */
export function* toLayout(
  board: SliderBoard,
  { grid }: SliderPosition,
): Task<never, Layout | undefined> {
  const stride = board.width + 1;
  const open = new Uint8Array((board.height + 2) * stride + 1);
  const goal = new Int32Array(open.length);
  const found = new Map<number, Block & { offsets: number[] }>();
  let gaps = 0;
  for (const [y, row] of grid.entries()) {
    for (const [x, number] of row.entries()) {
      const cell = (y + 1) * stride + x + 1;
      goal[cell] = board.goal[y]![x]!;
      open[cell] = number < 0 ? 0 : 1;
      if (number === 0) gaps++;
      if (number <= 0) continue;
      const block = found.get(number);
      if (block) block.offsets.push(cell - block.anchor);
      else found.set(number, { number, anchor: cell, offsets: [0] });
    }
    yield;
  }

  // To move, a block needs a gap in each of its rows, or in each of its columns.
  for (const block of found.values()) {
    if (block.offsets.length <= gaps) continue;
    const cells = cellsOf(block);
    const rows = new Set(cells.map((cell) => Math.floor(cell / stride)));
    const columns = new Set(cells.map((cell) => cell % stride));
    if (rows.size <= gaps || columns.size <= gaps) continue;
    found.delete(block.number);
    for (const cell of cells) {
      open[cell] = 0;
      if (goal[cell] === block.number) goal[cell] = 0;
    }
  }
  if (goal.some((number, cell) => number && !(open[cell] && found.has(number)))) return undefined;

  // A lone gap is filled by the first square of a slide.
  const mode = board.mode === 1 && gaps === 1 ? 0 : board.mode;
  return { mode, stride, open, goal, blocks: [...found.values()], gaps };
}

/** The cells that the goal gives to each number. */
export function goalCells({ goal }: Layout): Map<number, number[]> {
  const cells = new Map<number, number[]>();
  goal.forEach((number, cell) => {
    if (number && !cells.get(number)?.push(cell)) cells.set(number, [cell]);
  });
  return cells;
}
