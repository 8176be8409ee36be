import type { Task } from '../../../task/task.js';
import { isTile, stepsOf, type Layout, type Outcome, type Path } from '../layout.js';
import { databaseFor } from './database.js';
import { Descent } from './descent.js';
import type { SmallBoard } from './shapes.js';

/** Moves tried between pauses. */
const SLICE = 10_000;
/** With more tiles that look alike, a search that remembers positions does better. */
const MAX_SPARE_TILES = 5;

/** The cells of the least rectangle round all that is open, and its width. */
function frameOf({ open, stride }: Layout): { cells: number[]; width: number } {
  const used = [...open.keys()].filter((cell) => open[cell]);
  const columns = used.map((cell) => cell % stride);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const rowOf = (cell: number): number => Math.floor(cell / stride);
  const cells = [];
  for (let row = rowOf(used[0]!); row <= rowOf(used.at(-1)!); row++) {
    for (let column = left; column <= right; column++) cells.push(row * stride + column);
  }
  return { cells, width: right - left + 1 };
}

/** A relative of the 15 puzzle, too large for a plain search and small enough for bit masks. */
export function suitsPatterns(layout: Layout): boolean {
  const { mode, gaps, blocks, goal } = layout;
  if (mode !== 0 || gaps !== 1 || blocks.length < 10 || !blocks.every(isTile)) return false;
  const { cells, width } = frameOf(layout);
  const spare = blocks.length - goal.filter(Boolean).length;
  return cells.length <= 32 && width < cells.length && spare <= MAX_SPARE_TILES;
}

/** IDA* with pattern databases, for a puzzle that can be solved. It can be left and taken up again. */
export class Deepening {
  /** No solution is shorter. */
  least = 0;
  /** The moves tried so far. */
  effort = 0;
  private descent: Descent | undefined;
  private underWay = false;

  constructor(private readonly layout: Layout) {}

  private get gap(): number {
    const { open, blocks } = this.layout;
    const anchors = new Set(blocks.map(({ anchor }) => anchor));
    return open.findIndex((isOpen, cell) => isOpen > 0 && !anchors.has(cell));
  }

  private *prepare(): Task<never, Descent> {
    const { open, goal, blocks } = this.layout;
    const { cells, width } = frameOf(this.layout);
    const mask = (values: Uint8Array | Int32Array): number =>
      cells.reduce((bits, cell, i) => (values[cell] ? bits | (1 << i) : bits), 0);
    const board: SmallBoard = {
      width,
      height: cells.length / width,
      open: mask(open),
      named: mask(goal),
    };
    const homes = cells.map((cell) => {
      const number = blocks.find(({ anchor }) => anchor === cell)?.number;
      return cells.findIndex((home) => goal[home] === number);
    });
    const database = yield* databaseFor(board);
    return new Descent(board, database, homes, cells.indexOf(this.gap));
  }

  /** Looks for a shortest path of fewer than `below` moves, while it seems worth going on. */
  *search(below: number, goOn: () => boolean): Task<never, Outcome> {
    const descent = (this.descent ??= yield* this.prepare());
    for (; !descent.solved; this.effort += SLICE) {
      yield;
      if (!this.underWay) {
        this.least = descent.nextLimit;
        descent.deepen();
        this.underWay = true;
      }
      if (this.least >= below) return 'none';
      if (!goOn()) return 'unknown';
      this.underWay = descent.run(SLICE);
    }
    return this.toPath(descent.ways);
  }

  private toPath(ways: number[]): Path {
    const steps = stepsOf(this.layout);
    const owners = new Map(this.layout.blocks.map(({ anchor }, block) => [anchor, block]));
    let { gap } = this;
    return ways.map((way) => {
      const block = owners.get(gap + steps[way]!)!;
      owners.set(gap, block);
      gap += steps[way]!;
      // The tile goes the other way.
      return block * 4 + (way ^ 2);
    });
  }
}
