import type { Task } from '../../../task/task.js';

/** A board of at most 32 cells, numbered row by row, with sets of cells as bit masks. */
export interface SmallBoard {
  readonly width: number;
  readonly height: number;
  readonly open: number;
  /** The cells that the goal gives to a tile. */
  readonly named: number;
}

function countCells(cells: number): number {
  let count = 0;
  for (; cells; cells &= cells - 1) count++;
  return count;
}

/**
 * The graph of shapes. A shape is the set of cells under a few tiles, whichever tile is where,
 * together with the cells that the gap can reach without moving one of them.
 */
export class Shapes {
  /** The cells under the tiles of each shape. */
  readonly taken: number[] = [];
  /** The moves of shape `i` run from `firstMove[i]` up to `firstMove[i + 1]`. */
  readonly firstMove = [0];
  /** 64 × the shape reached + 8 × the tile's rank in reading order before + its rank after. */
  readonly moves: number[] = [];

  private readonly gaps: number[] = [];
  /** Shapes with the same cells taken form a list. */
  private readonly newest = new Map<number, number>();
  private readonly older: number[] = [];
  private readonly notLeft: number;
  private readonly notRight: number;

  constructor(private readonly board: SmallBoard) {
    let left = 0;
    for (let y = 0; y < board.height; y++) left |= 1 << (y * board.width);
    this.notLeft = ~left;
    this.notRight = ~(left << (board.width - 1));
  }

  private around(cells: number): number {
    const sideways = ((cells & this.notRight) << 1) | ((cells & this.notLeft) >>> 1);
    return sideways | (cells << this.board.width) | (cells >>> this.board.width);
  }

  /** The shape with the gap on the one cell of `gap`, which is added if it is new. */
  find(taken: number, gap: number): number {
    const newest = this.newest.get(taken) ?? -1;
    for (let shape = newest; shape >= 0; shape = this.older[shape]!) {
      if (this.gaps[shape]! & gap) return shape;
    }
    const free = this.board.open & ~taken;
    let gaps = gap;
    for (let before = 0; gaps !== before; gaps |= this.around(gaps) & free) before = gaps;
    this.newest.set(taken, this.taken.length);
    this.older.push(newest);
    this.gaps.push(gaps);
    return this.taken.push(taken) - 1;
  }

  /** Adds all that can be reached from the shapes found so far. */
  *complete(): Task<never, void> {
    for (let shape = 0; shape < this.taken.length; shape++) {
      if (shape % 128 === 0) yield;
      this.addMoves(this.taken[shape]!, this.gaps[shape]!);
    }
  }

  private addMoves(taken: number, gaps: number): void {
    for (let rest = taken, rank = 0; rest; rest &= rest - 1, rank++) {
      const from = rest & -rest;
      for (let ways = this.around(from) & gaps; ways; ways &= ways - 1) {
        const to = ways & -ways;
        const newRank = countCells((taken ^ from) & (to - 1));
        this.moves.push(64 * this.find(taken ^ from ^ to, from) + 8 * rank + newRank);
      }
    }
    this.firstMove.push(this.moves.length);
  }
}
