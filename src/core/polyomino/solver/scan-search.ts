import type { Memo } from './memo.js';
import type { Region } from './region.js';
import type { ScanTables } from './scan-tables.js';
import { Path, type Search } from './search.js';
import { take } from './stock.js';

/** A branch is the state that it leads to: the first open place, the window and the stock. */
const STRIDE = 3;
const SLICE = 10_000;
/** A node of fewer steps is counted again sooner than it is fetched from memory. */
const WORTH_KEEPING = 16;

/**
 * Counts on a narrow board of any length by always covering the first open place. It visits more
 * nodes than a search that chooses, but finds the forms that fit in a few look-ups.
 */
export class ScanSearch implements Search {
  readonly #path: Path;
  readonly #branches: Int32Array;
  /** For each node on the path, the work that was left in the slice when it was entered. */
  readonly #entered: Int32Array;
  /** By place: the next open place from there on, and the window of closed places after it. */
  readonly #nextOpen: Int32Array;
  readonly #walls: Int32Array;
  /** By place: the places in its window that begin a line. */
  readonly #lineStarts: Int32Array;
  readonly #length: number;
  readonly #width: number;
  /** The places of a window that a hole is looked for in. */
  readonly #watched: number;
  /** From this place on the region is like the empty board. */
  readonly #plainFrom: number;

  /** Searches of the same tables can share a memo, if each has an `id` of its own, from 1. */
  constructor(
    region: Region,
    private readonly tables: ScanTables,
    private readonly memo: Memo,
    private readonly id: number,
  ) {
    const { course, shapeFields, masks } = tables;
    const length = (this.#length = course.length);
    const width = (this.#width = course.width);
    const open = new Uint8Array(length + 34);
    let lastTaken = 0;
    for (const cell of region.cells) {
      if (region.open[cell]) open[course.placeOf(cell)] = 1;
      else lastTaken = Math.max(lastTaken, course.placeOf(cell));
    }
    this.#plainFrom = lastTaken - 32;
    this.#nextOpen = new Int32Array(length + 34).fill(length);
    this.#walls = new Int32Array(length + 1).fill(-1);
    this.#lineStarts = new Int32Array(length);
    for (let place = length; place--;) {
      this.#nextOpen[place] = open[place] ? place : this.#nextOpen[place + 1]!;
      this.#walls[place] = (this.#walls[place + 1]! << 1) | (1 - open[place + 1]!);
      for (let bit = width - 1 - (place % width); bit < 32; bit += width) {
        this.#lineStarts[place]! |= 1 << bit;
      }
    }
    const fillsNoHole = region.shapes.every(({ size, connected }) => size > 2 && connected);
    this.#watched = fillsNoHole ? -1 >>> width : 0;

    const pieces = region.stock.reduce((sum, count) => sum + count);
    this.#path = new Path(pieces);
    this.#entered = new Int32Array(pieces + 2);
    this.#branches = new Int32Array(STRIDE * (1 + pieces * masks.length));
    const first = this.#nextOpen[0]!;
    const stock = shapeFields.reduce(
      (sum, field, i) => sum + region.stock[i]! * (field & -field),
      0,
    );
    this.#branches.set([first, this.#walls[first]!, stock]);
    this.#path.end[0] = STRIDE;
  }

  get total(): number {
    return this.#path.total;
  }

  get progress(): number {
    return this.#path.progress(STRIDE);
  }

  advance(): boolean {
    const { first, next, end, found } = this.#path;
    const branches = this.#branches;
    const entered = this.#entered;
    entered.fill(2 * SLICE);
    let { depth } = this.#path;
    for (let work = SLICE; work--;) {
      const branch = next[depth]!;
      if (branch === end[depth]) {
        if (!depth) break;
        const count = found[depth--]!;
        found[depth]! += count;
        if (work + WORTH_KEEPING > entered[depth + 1]!) continue;
        const node = next[depth]! - STRIDE;
        this.memo.set(
          this.#keyOf(branches[node]!),
          branches[node + 1]!,
          branches[node + 2]!,
          count,
        );
        continue;
      }
      next[depth] = branch + STRIDE;
      const place = branches[branch]!;
      const window = branches[branch + 1]!;
      const stock = branches[branch + 2]!;
      if (place === this.#length) {
        found[depth]!++;
        continue;
      }
      const from = end[depth]!;
      const to = this.#expand(place, window, stock, from);
      if (to === from) continue;
      const known = this.memo.get(this.#keyOf(place), window, stock);
      if (known >= 0) {
        found[depth]! += known;
        continue;
      }
      depth++;
      first[depth] = next[depth] = from;
      end[depth] = to;
      found[depth] = 0;
      entered[depth] = work;
    }
    this.#path.depth = depth;
    return depth > 0 || next[0] !== end[0];
  }

  #keyOf(place: number): number {
    return place < this.#plainFrom ? place | (this.id << 16) : ~place;
  }

  /** Writes a state's branches from `out` on, and returns their end. */
  #expand(place: number, window: number, stock: number, out: number): number {
    const { words, masks, formFields, byPlace, byWindow, byLowStock, byHighStock, split } =
      this.tables;
    const branches = this.#branches;
    const width = this.#width;
    const watched = this.#watched;
    const inner = ~this.#lineStarts[place]!;
    for (let word = 0; word < words; word++) {
      const inStock =
        byLowStock[(stock & ((1 << split) - 1)) * words + word]! |
        byHighStock[(stock >> split) * words + word]!;
      const clashing =
        byWindow[(window & 255) * words + word]! |
        byWindow[(256 + ((window >> 8) & 255)) * words + word]! |
        byWindow[(512 + ((window >> 16) & 255)) * words + word]! |
        byWindow[(768 + (window >>> 24)) * words + word]!;
      let forms = byPlace[place * words + word]! & inStock & ~clashing;
      for (; forms; forms &= forms - 1) {
        const form = 32 * word + 31 - Math.clz32(forms & -forms);
        const closed = window | masks[form]!;
        const open = ~closed;
        const skipped = 31 - Math.clz32(open & ~(open - 1));
        const after = open ? place + 1 + skipped : this.#nextOpen[place + 33]!;
        branches[out] = after;
        branches[out + 1] = (open ? (closed >>> skipped) >>> 1 : 0) | this.#walls[after]!;
        branches[out + 2] = take(stock, formFields[form]!);
        // Kept or overwritten by arithmetic, as the processor could not predict an `if`.
        const found = holes(open, inner, width, watched);
        out += ~((found | (0 - found)) >> 31) & STRIDE;
      }
    }
    return out;
  }
}

/** Not 0 if one or two open places are closed in. `inner` has the places that do not begin a line. */
function holes(open: number, inner: number, width: number, watched: number): number {
  const left = (open << 1) & inner;
  const right = (open & inner) >>> 1;
  const up = open << width;
  const down = open >>> width;
  const some = left | right | up | down;
  const several = (left & right) | (up & down) | ((left | right) & (up | down));
  const tips = open & watched & ~several;
  return tips & (~some | ((tips & inner) >>> 1) | (tips >>> width));
}
