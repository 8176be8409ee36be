import type { Task } from '../../../task/task.js';
import { lowestCell, Shapes, type SmallBoard } from './shapes.js';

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
  /** At shape × the number of orders + order. */
  private readonly distances: Uint8Array;
  /** For each shape, 1 if it may have places at an even depth, and 2 at an odd one. */
  private readonly due: Uint8Array;
  private readonly orders: number;
  /** At 128 × (8 × rank before + rank after) + order: the order after a move. */
  private readonly reordered = new Uint8Array(128 * 64);
  /** At 128 × rank + order: where in the index that tile's cell goes. */
  private readonly shifts = new Uint8Array(128 * 8);
  private readonly scratch = new Int32Array(128);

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
    this.orders = orders.length;
    this.distances = new Uint8Array(shapes.taken.length * orders.length);
    this.due = new Uint8Array(shapes.taken.length);
  }

  *fill(table: Uint8Array, solved: number[]): Task<never, void> {
    const { distances, due } = this;
    distances.fill(UNSEEN);
    due.fill(0);
    for (const shape of solved) [distances[shape * this.orders], due[shape]] = [0, 1];
    // What is left unseen is at least that far, so the bound holds.
    for (let depth = 0, more = true; more && depth < UNSEEN; depth++) {
      more = false;
      for (let from = 0; from < due.length; from += SLICE) {
        if (this.expand(from, Math.min(from + SLICE, due.length), depth)) more = true;
        yield;
      }
    }
    table.fill(UNSEEN);
    for (let shape = 0; shape < due.length; shape++) {
      if (shape % SLICE === 0) yield;
      this.record(shape, table);
    }
  }

  /** Takes some shapes one move on from a depth. False if they had no place at that depth. */
  private expand(from: number, to: number, depth: number): boolean {
    const { distances, due, orders, reordered, scratch: current } = this;
    const { firstMove, moves } = this.shapes;
    const now = 1 << (depth & 1);
    let any = false;
    for (let shape = from; shape < to; shape++) {
      if (!(due[shape]! & now)) continue;
      due[shape]! ^= now;
      let count = 0;
      for (let order = 0, at = shape * orders; order < orders; order++, at++) {
        current[count] = order;
        // 1 if equal. Here and below, arithmetic stands in for a branch that cannot be foreseen.
        count += ((distances[at]! ^ depth) - 1) >>> 31;
      }
      if (!count) continue;
      any = true;
      for (let i = firstMove[shape]!, end = firstMove[shape + 1]!; i < end; i++) {
        const next = moves[i]! >> 6;
        const base = next * orders;
        const change = (moves[i]! & 63) << 7;
        let gained = 0;
        for (let j = 0; j < count; j++) {
          const at = base + reordered[change + current[j]!]!;
          const known = distances[at]!;
          const excess = depth + 1 - known;
          distances[at] = known + (excess & (excess >> 31));
          gained |= excess;
        }
        due[next]! |= (now ^ 3) & (gained >> 31);
      }
    }
    return any;
  }

  /** The table does not know where the gap is, so it takes the best case. */
  private record(shape: number, table: Uint8Array): void {
    const { distances, orders, shifts, scratch: indices } = this;
    indices.fill(0);
    for (let rest = this.shapes.taken[shape]!, row = 0; rest; rest &= rest - 1, row += 128) {
      const cell = lowestCell(rest);
      for (let order = 0; order < orders; order++) indices[order]! |= cell << shifts[row + order]!;
    }
    for (let order = 0; order < orders; order++) {
      const index = indices[order]!;
      table[index] = Math.min(table[index]!, distances[shape * orders + order]!);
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
