import type { Task } from '../../task/task.js';
import { tilesAtTightestCorner } from './corners.js';
import { MaskSearch, suitsMasks } from './mask-search.js';
import { isHopeless } from './prune.js';
import type { Region } from './region.js';
import type { Search } from './search.js';
import type { Tile } from './shapes.js';

const MEMO_BYTES = 30e6;
/** With fewer shapes than this, a region is done sooner than its masks are made. */
const SHAPES_FOR_MASKS = 5;

/** Counts the tilings of a region of any size. */
export class CornerCount implements Search {
  total = 0;
  progress = 0;
  readonly #memo = new Map<string, number>();
  readonly #task: Task<never, number>;

  /** With `companions`, a tile is only laid together with those that it gives, itself included. */
  constructor(
    private readonly region: Region,
    private readonly companions?: (tile: Tile) => Tile[],
  ) {
    this.#task = this.#count(1);
  }

  advance(): boolean {
    return !this.#task.next().done;
  }

  /** Counts the ways to finish from here. `share` is this node's part of the progress. */
  *#count(share: number): Task<never, number> {
    const { region, total, progress } = this;
    const key = this.#key();
    const known = region.area ? this.#memo.get(key) : 1;
    if (known !== undefined) {
      this.total += known;
      return known;
    }
    if (isHopeless(region)) return 0;

    let found = 0;
    const shapesLeft = region.stock.filter(Boolean).length;
    if (!this.companions && shapesLeft >= SHAPES_FOR_MASKS && suitsMasks(region)) {
      const search = new MaskSearch(region);
      for (let busy = true; busy; yield) {
        busy = search.advance();
        found = search.total;
        this.total = total + found;
        this.progress = progress + share * search.progress;
      }
    } else {
      const tiles = yield* tilesAtTightestCorner(region);
      for (const [i, tile] of tiles.entries()) {
        this.progress = progress + (share * i) / tiles.length;
        const group = this.companions?.(tile) ?? [tile];
        const laid = group.filter((one) => this.#tryToPlace(one));
        if (laid.length === group.length) found += yield* this.#count(share / tiles.length);
        for (const one of laid) region.lift(one);
        if (region.tired()) yield;
      }
    }
    if (this.#memo.size * (80 + 2 * key.length) > MEMO_BYTES) this.#memo.clear();
    this.#memo.set(key, found);
    return found;
  }

  #tryToPlace(tile: Tile): boolean {
    const { region } = this;
    if (!region.stock[tile.form.shape] || !region.fits(tile.form, tile.origin)) return false;
    region.place(tile);
    return true;
  }

  #key(): string {
    const { cells, open, stock } = this.region;
    const codes = [...stock];
    for (let start = 0; start < cells.length; start += 16) {
      let code = 0;
      for (let i = Math.min(start + 16, cells.length); i-- > start;)
        code += code + open[cells[i]!]!;
      codes.push(code);
    }
    this.region.work += 200 + cells.length;
    return String.fromCharCode(...codes);
  }
}
