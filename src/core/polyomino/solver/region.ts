import type { PolyominoBoard } from '../types.js';
import { cellAt, colorOf, ROW, rowOf } from './cell.js';
import type { Form, Shape, Tile } from './shapes.js';

/** The board's first row is not row 0, so that every cell has four neighbours. */
export const BOARD_ORIGIN = ROW;

export const freeCells = (board: PolyominoBoard): Int32Array =>
  new Int32Array(board.free.map((point) => BOARD_ORIGIN + cellAt(point))).sort();

/** About half a millisecond of looking at cells. */
const SLICE = 100_000;

/** Cells to cover and the pieces to do it with. A search changes it as it goes. */
export class Region {
  /** 1 for each cell that is still to be covered. */
  readonly open: Uint8Array;
  /** How many pieces of each shape are left. */
  readonly stock: number[];
  /** The area of the pieces that a tiling leaves over. */
  readonly slack: number;
  area: number;
  /** The sum of the open cells' colours. */
  imbalance = 0;
  /** Cells looked at since the last pause. Unlike time, it is the same on every machine. */
  work = 0;

  constructor(
    readonly shapes: readonly Shape[],
    /** In reading order. */
    readonly cells: Int32Array,
    stock: readonly number[] = shapes.map(({ pieces }) => pieces.length),
  ) {
    this.open = new Uint8Array((rowOf(cells.at(-1) ?? 0) + 2) * ROW);
    for (const cell of cells) {
      this.open[cell] = 1;
      this.imbalance += colorOf(cell);
    }
    this.stock = [...stock];
    this.area = cells.length;
    this.slack = shapes.reduce((sum, { size }, i) => sum + size * stock[i]!, -this.area);
  }

  /** True when it is time to yield. */
  tired(): boolean {
    if (this.work < SLICE) return false;
    this.work = 0;
    return true;
  }

  openCells(): Int32Array {
    this.work += this.cells.length;
    return this.cells.filter((cell) => this.open[cell]);
  }

  fits({ steps }: Form, origin: number): boolean {
    const { open } = this;
    const last = steps.length - 1;
    this.work += 2;
    if (origin < 0 || origin + steps[last]! >= open.length) return false;
    let i = last;
    while (i >= 0 && open[origin + steps[i]!]) i--;
    this.work += last - i;
    return i < 0;
  }

  place(tile: Tile): void {
    this.#change(tile, -1);
  }

  lift(tile: Tile): void {
    this.#change(tile, 1);
  }

  #change({ form, origin }: Tile, sign: number): void {
    for (const step of form.steps) {
      this.open[origin + step]! += sign;
      this.imbalance += sign * colorOf(origin + step);
    }
    this.stock[form.shape]! += sign;
    this.area += sign * form.steps.length;
    this.work += 4 * form.steps.length;
  }

  /** The open cells, split into the parts that hang together. */
  parts(): number[][] {
    const { open, cells } = this;
    const parts: number[][] = [];
    const reach = (part: number[], cell: number): void => {
      if (open[cell] !== 1) return;
      open[cell] = 2;
      part.push(cell);
    };
    for (let i = 0; i < cells.length; i++) {
      if (open[cells[i]!] !== 1) continue;
      const part: number[] = [];
      reach(part, cells[i]!);
      for (let next = 0; next < part.length; next++) {
        const cell = part[next]!;
        reach(part, cell - ROW);
        reach(part, cell - 1);
        reach(part, cell + 1);
        reach(part, cell + ROW);
      }
      parts.push(part);
    }
    for (const part of parts) for (const cell of part) open[cell] = 1;
    this.work += cells.length + 6 * this.area;
    return parts;
  }
}
