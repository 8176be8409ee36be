import { Memo } from './memo.js';
import { Pockets } from './pockets.js';
import type { Region } from './region.js';
import { Path, type Search } from './search.js';
import type { Tile } from './shapes.js';
import { MOST_STOCK_BITS, packStock, take } from './stock.js';

/** A row is a tile as four integers: its cells in two masks, its shape's field and its number. */
const STRIDE = 4;
const SLICE = 400_000;

export const suitsMasks = (region: Region): boolean =>
  region.area <= 64 && packStock(region).bits <= MOST_STOCK_BITS;

/**
 * For up to 64 open cells. Each node keeps the list of tiles that still fit, and branches on the
 * cell or piece that has the fewest of them.
 */
export class MaskSearch implements Search {
  readonly #tiles: Tile[] = [];
  readonly #memo: Memo;
  readonly #path = new Path(64);
  /** For each node on the path, its rows, followed by those of them that are its branches. */
  #rows: Int32Array;
  /** For each node on the path: its open cells in two masks, its stock, and where its rows begin. */
  readonly #nodes = new Int32Array(STRIDE * 66);
  readonly #needsAll: boolean;
  readonly #pockets: Pockets;

  constructor(
    region: Region,
    private readonly stopAtFirst = false,
  ) {
    // At a dead end, many searches for one tiling are under way at once.
    this.#memo = new Memo(stopAtFirst ? 16 : 20);
    const cells = region.openCells();
    const { value, fields } = packStock(region);
    const allLow = (2 ** Math.min(cells.length, 32) - 1) | 0;
    const allHigh = (2 ** Math.max(cells.length - 32, 0) - 1) | 0;
    this.#pockets = new Pockets(region, cells);
    const rows: number[] = [];
    region.shapes.forEach(({ forms }, shape) => {
      if (!fields[shape]) return;
      for (const form of forms) {
        for (let first = 0; first < cells.length; first++) {
          const origin = cells[first]!;
          if (!region.fits(form, origin)) continue;
          let [low, high] = [0, 0];
          for (let i = 0, bit = first; i < form.steps.length; i++) {
            while (cells[bit] !== origin + form.steps[i]!) bit++;
            if (bit < 32) low |= 1 << bit;
            else high |= 1 << bit;
          }
          if (!stopAtFirst && this.#pockets.hasMisfit(allLow ^ low, allHigh ^ high)) continue;
          rows.push(low, high, fields[shape], this.#tiles.push({ form, origin }) - 1);
        }
      }
    });
    region.work += 10_000 + 8 * rows.length;
    this.#needsAll = !region.slack;
    this.#rows = new Int32Array(3 * rows.length);
    this.#rows.set(rows);
    this.#nodes.set([allLow, allHigh, value]);
    if (cells.length) this.#branch(0, rows.length);
    else this.#path.found[0] = 1;
  }

  get total(): number {
    return this.#path.total;
  }

  get progress(): number {
    return this.#path.progress(STRIDE);
  }

  /** The tiling that the search stopped at. */
  get tiling(): Tile[] {
    const { next, depth } = this.#path;
    return Array.from(next.subarray(0, depth + 1), (after) => this.#tiles[this.#rows[after - 1]!]!);
  }

  advance(): boolean {
    const path = this.#path;
    const { first, next, end, found } = path;
    const nodes = this.#nodes;
    for (let work = 0; work < SLICE; work += 100) {
      const { depth } = path;
      const node = depth * STRIDE;
      const row = next[depth]!;
      if (row === end[depth]) {
        if (!depth) return false;
        const count = found[depth]!;
        this.#memo.set(nodes[node]!, nodes[node + 1]!, nodes[node + 2]!, count);
        found[--path.depth]! += count;
        continue;
      }
      next[depth] = row + STRIDE;
      const rows = this.#rows;
      const field = rows[row + 2]!;
      const low = nodes[node]! ^ rows[row]!;
      const high = nodes[node + 1]! ^ rows[row + 1]!;
      const stock = take(nodes[node + 2]!, field);
      const known = low | high ? this.#memo.get(low, high, stock) : 1;
      if (known >= 0) {
        found[depth]! += known;
        if (known && this.stopAtFirst) return false;
        continue;
      }
      if (this.#pockets.hasMisfit(low, high)) continue;
      nodes[node + STRIDE] = low;
      nodes[node + STRIDE + 1] = high;
      nodes[node + STRIDE + 2] = stock;
      nodes[node + STRIDE + 3] = end[depth]!;
      work += first[depth]! - nodes[node + 3]!;
      const rowsEnd = this.#filter(depth, rows[row]!, rows[row + 1]!, stock & field ? 0 : field);
      if (!rowsEnd) continue;
      found[++path.depth] = 0;
      this.#branch(path.depth, rowsEnd);
    }
    return true;
  }

  /** Gives the child the rows that miss a tile. Returns their end, or 0 if they cannot do. */
  #filter(depth: number, takenLow: number, takenHigh: number, usedUp: number): number {
    const nodes = this.#nodes;
    const child = (depth + 1) * STRIDE;
    const from = nodes[child - 1]!;
    const to = this.#path.first[depth]!;
    let out = nodes[child + 3]!;
    if (out + 2 * (to - from) > this.#rows.length) {
      const larger = new Int32Array(2 * (out + to - from));
      larger.set(this.#rows);
      this.#rows = larger;
    }
    const rows = this.#rows;
    // No branches in this loop, as the processor could not predict them.
    for (let row = from; row < to; row += STRIDE) {
      const low = rows[row]!;
      const high = rows[row + 1]!;
      const field = rows[row + 2]!;
      rows[out] = low;
      rows[out + 1] = high;
      rows[out + 2] = field;
      rows[out + 3] = rows[row + 3]!;
      const clash = (low & takenLow) | (high & takenHigh) | (field & usedUp);
      out += ~((clash | -clash) >> 31) & STRIDE;
    }
    let low = nodes[child]!;
    let high = nodes[child + 1]!;
    let stock = this.#needsAll ? nodes[child + 2]! : 0;
    for (let row = nodes[child + 3]!; row < out; row += STRIDE) {
      low &= ~rows[row]!;
      high &= ~rows[row + 1]!;
      stock &= ~rows[row + 2]!;
    }
    return low | high | stock ? 0 : out;
  }

  /** Appends the node's branches to its rows. */
  #branch(depth: number, to: number): void {
    const rows = this.#rows;
    const node = depth * STRIDE;
    const from = this.#nodes[node + 3]!;
    const rarest = Math.min(
      rarestCell(rows, from, to, this.#nodes[node]!),
      rarestCell(rows, from + 1, to, this.#nodes[node + 1]!) + 32,
    );
    let fewest = rarest >> 6;
    let column = (rarest >> 5) & 1;
    let mask = 1 << rarest;

    // The last piece of a shape that is needed has to go somewhere, just as a cell needs a tile.
    for (let row = from; this.#needsAll && fewest > 1 && row < to;) {
      const start = row;
      const field = rows[row + 2]!;
      while (row < to && rows[row + 2] === field) row += STRIDE;
      if (row - start < fewest * STRIDE && !(take(this.#nodes[node + 2]!, field) & field)) {
        fewest = (row - start) / STRIDE;
        mask = field;
        column = 2;
      }
    }

    let out = to;
    for (let row = from; row < to; row += STRIDE) {
      if (rows[row + column]! & mask) for (let i = 0; i < STRIDE; i++) rows[out++] = rows[row + i]!;
    }
    this.#path.first[depth] = this.#path.next[depth] = to;
    this.#path.end[depth] = out;
  }
}

/** Of the `open` bits, the one that the fewest rows have: that count times 64, plus the bit's index. */
function rarestCell(rows: Int32Array, from: number, to: number, open: number): number {
  if (!open) return 1 << 20;
  // All 32 cells are counted at once, with one integer for each binary digit of the counts.
  let [ones, twos, fours, eights, sixteens, more] = [0, 0, 0, 0, 0, 0];
  for (let row = from; row < to; row += STRIDE) {
    let carry = rows[row]!;
    carry &= ~(ones ^= carry);
    carry &= ~(twos ^= carry);
    carry &= ~(fours ^= carry);
    carry &= ~(eights ^= carry);
    more |= carry & ~(sixteens ^= carry);
  }
  let count = 0;
  for (const digit of [more, sixteens, eights, fours, twos, ones]) {
    count *= 2;
    if (open & ~digit) open &= ~digit;
    else count++;
  }
  return count * 64 + 31 - Math.clz32(open & -open);
}
