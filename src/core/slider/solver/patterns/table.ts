import type { Task } from '../../../task/task.js';
import { Shapes, type SmallBoard } from './shapes.js';

/** An index holds the cells of a group's tiles side by side, in so many bits. */
export const INDEX_BITS = 20;
export const cellBits = ({ width, height }: SmallBoard): number => (width * height > 16 ? 5 : 4);

const UNSEEN = 255;
/** Shapes dealt with between pauses. */
const SLICE = 256;

/** Every order of so many tiles, beginning with 0, 1, 2, … */
const ordersOf = (count: number): number[][] =>
  count
    ? ordersOf(count - 1).flatMap((order) =>
        Array.from({ length: count }, (_, i) => order.toSpliced(count - 1 - i, 0, count - 1)),
      )
    : [[]];

/**
 * Breadth first over the places of a few tiles, counting only their own moves, so that the
 * distances of separate groups add up. A place is a shape and an order of the tiles within it.
 * All the orders of a shape have the same moves and lie side by side, which makes this quick.
 */
class PatternSearch {
  // Sets of orders, as 4 words of bits for each shape: met before, reached now, and reached next.
  private readonly seen: Int32Array;
  private layer: Int32Array;
  private nextLayer: Int32Array;
  /** At 128 × (8 × rank before + rank after) + order: the order after a move. */
  private readonly reordered = new Uint8Array(128 * 64);
  /** At 128 × rank + order: where in the index that tile's cell goes. */
  private readonly shifts = new Uint8Array(128 * 8);
  /** The orders that are new to the shape at hand. */
  private readonly fresh = new Int32Array(128);

  constructor(
    private readonly shapes: Shapes,
    tiles: number,
    bits: number,
  ) {
    const orders = ordersOf(tiles);
    const code = (order: number[]): number => order.reduce((sum, tile) => 8 * sum + tile);
    const numbers = new Map(orders.map((order, i) => [code(order), i]));
    orders.forEach((order, i) =>
      order.forEach((tile, from) => {
        this.shifts[128 * from + i] = tile * bits;
        const others = order.toSpliced(from, 1);
        for (let to = 0; to < tiles; to++) {
          const next = numbers.get(code(others.toSpliced(to, 0, tile)))!;
          this.reordered[128 * (8 * from + to) + i] = next;
        }
      }),
    );
    this.seen = new Int32Array(4 * shapes.taken.length);
    this.layer = this.seen.slice();
    this.nextLayer = this.seen.slice();
  }

  *fill(table: Uint8Array, solved: number[]): Task<never, void> {
    const count = this.shapes.taken.length;
    table.fill(UNSEEN);
    this.seen.fill(0);
    this.layer.fill(0);
    for (const shape of solved) this.layer[4 * shape] = 1;
    // What is left unseen is at least that far, so the bound holds.
    for (let depth = 0, found = 1; found && depth < UNSEEN; depth++) {
      found = 0;
      for (let from = 0; from < count; from += SLICE) {
        found += this.visit(from, Math.min(from + SLICE, count), table, depth);
        yield;
      }
      [this.layer, this.nextLayer] = [this.nextLayer, this.layer.fill(0)];
    }
  }

  /** Deals with the new places of some shapes, and gives their number. */
  private visit(from: number, to: number, table: Uint8Array, depth: number): number {
    const { seen, layer, fresh } = this;
    let total = 0;
    for (let shape = from; shape < to; shape++) {
      let count = 0;
      for (let word = 0, at = 4 * shape; word < 4; word++, at++) {
        let bits = (layer[at]! &= ~seen[at]!);
        seen[at]! |= bits;
        for (; bits; bits &= bits - 1) fresh[count++] = 32 * word + 31 - Math.clz32(bits & -bits);
      }
      if (!count) continue;
      this.record(shape, count, table, depth);
      this.spread(shape, count);
      total += count;
    }
    return total;
  }

  /** The table does not know where the gap is, so it takes the best case. */
  private record(shape: number, count: number, table: Uint8Array, depth: number): void {
    const { shifts, fresh } = this;
    const taken = this.shapes.taken[shape]!;
    for (let i = 0; i < count; i++) {
      let index = 0;
      for (let rest = taken, at = fresh[i]!; rest; rest &= rest - 1, at += 128) {
        index |= (31 - Math.clz32(rest & -rest)) << shifts[at]!;
      }
      // The lesser of the two, without a branch that the processor could not foresee.
      const excess = table[index]! - depth;
      table[index] = depth + (excess & (excess >> 31));
    }
  }

  private spread(shape: number, count: number): void {
    const { layer, nextLayer, reordered, fresh } = this;
    const { firstMove, moves } = this.shapes;
    for (let i = firstMove[shape]!, end = firstMove[shape + 1]!; i < end; i++) {
      const move = moves[i]!;
      const next = 4 * (move >> 6);
      if ((move & 7) === ((move >> 3) & 7)) {
        // Most moves keep the order.
        for (let word = 0; word < 4; word++) nextLayer[next + word]! |= layer[4 * shape + word]!;
        continue;
      }
      for (let j = 0, change = (move & 63) << 7; j < count; j++) {
        const order = reordered[change + fresh[j]!]!;
        nextLayer[next + (order >> 5)]! |= 1 << order;
      }
    }
  }
}

/**
 * One table for each group of home cells, given in rising order, end to end: the moves that the
 * group's tiles need to get home.
 */
export function* buildTables(board: SmallBoard, groups: number[][]): Task<never, Uint8Array> {
  const tables = new Uint8Array(groups.length << INDEX_BITS);
  const ends: number[] = [];
  for (let rest = board.open & ~board.named; rest; rest &= rest - 1) ends.push(rest & -rest);
  for (const size of new Set(groups.map((homes) => homes.length))) {
    const shapes = new Shapes(board);
    const solved = new Map<number, number[]>();
    for (const [i, homes] of groups.entries()) {
      if (homes.length !== size) continue;
      const taken = homes.reduce((cells, home) => cells | (1 << home), 0);
      solved.set(
        i,
        ends.map((gap) => shapes.find(taken, gap)),
      );
    }
    yield* shapes.complete();
    const search = new PatternSearch(shapes, size, cellBits(board));
    for (const [i, starts] of solved) {
      yield* search.fill(tables.subarray(i << INDEX_BITS, (i + 1) << INDEX_BITS), starts);
    }
  }
  return tables;
}
