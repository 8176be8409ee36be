import type { Task } from '../../../task/task.js';
import { goalCells, isTile, manhattan } from '../layout.js';
import type { Model } from './model.js';
import type { Mover } from './mover.js';

/**
 * What steers a beam. True distances leave a few tiles astray among many that are at home, where
 * they are dear to fetch. So tiles that belong far from the gap's last place count for more, and
 * so do two in their own row or column but the wrong way round.
 */
export class Guide {
  /** The model, with weighted distances. */
  readonly model: Model;
  private readonly weights: Int32Array;
  /** Where each tile belongs; 0 for other blocks. */
  private readonly homeColumns: Int32Array;
  private readonly homeRows: Int32Array;

  private constructor(model: Model) {
    const { blocks, open, goal, stride } = model;
    const named = goalCells(model);
    const homes = Int32Array.from(
      blocks,
      (block) => (isTile(block) && named.get(block.number)?.[0]) || 0,
    );
    const free = open.findLastIndex((isOpen, cell) => isOpen && !goal[cell]);
    this.weights = homes.map((home) => 8 + (home && manhattan(home, free, stride)));
    this.homeColumns = homes.map((home) => home % stride);
    this.homeRows = homes.map((home) => home / stride);
    this.model = { ...model, distances: model.distances.slice() };
  }

  static *of(model: Model): Task<never, Guide> {
    const guide = new Guide(model);
    const cells = model.open.length;
    for (const [kind, weight] of new Map(
      Array.from(model.kinds, (kind, i) => [kind, guide.weights[i]!]),
    )) {
      const table = guide.model.distances.subarray(kind * cells, (kind + 1) * cells);
      table.set(table.map((distance) => Math.min(0xffff, weight * distance)));
      yield;
    }
    return guide;
  }

  /** What the move last tried adds to the weight of the tiles that are the wrong way round. */
  conflictChange(mover: Mover): number {
    const { stride } = this.model;
    const sideways = Math.abs(mover.shift) < stride;
    let change = 0;
    // Blocks that move together are in one line, and keep their order there.
    for (let i = 0; i < mover.movedCount; i++) {
      const block = mover.moved[i]!;
      const from = mover.at[block]!;
      change += this.conflicts(mover, block, from + mover.shift, sideways);
      change -= this.conflicts(mover, block, from, sideways);
    }
    return change;
  }

  private conflicts({ owner }: Mover, tile: number, at: number, inColumn: boolean): number {
    const { stride } = this.model;
    const lines = inColumn ? this.homeColumns : this.homeRows;
    const places = inColumn ? this.homeRows : this.homeColumns;
    const line = inColumn ? at % stride : (at / stride) | 0;
    if (lines[tile] !== line) return 0;
    const step = inColumn ? stride : 1;
    const end = inColumn ? owner.length : (line + 1) * stride;
    let sum = 0;
    for (let cell = inColumn ? line : line * stride; cell < end; cell += step) {
      const other = owner[cell]!;
      if (other < 0 || other === tile || lines[other] !== line) continue;
      if (cell < at !== places[other]! < places[tile]!)
        sum += this.weights[tile]! + this.weights[other]!;
    }
    return sum;
  }
}
