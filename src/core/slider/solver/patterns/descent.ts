import type { Database } from './database.js';

import type { SmallBoard } from './shapes.js';
import { INDEX_BITS } from './table.js';

/** The numbers kept for each step of the walk. */
const FRAME = 8;
const GAP = 0;
const WAY = 1;
const FIRST_BOUND = 2;
const SECOND_BOUND = 3;
/** The ways still to try, as bits. */
const UNTRIED = 4;

/** Depth first, as far as a lower bound allows. It keeps its own stack, so that it can pause. */
export class Descent {
  solved = false;
  /** The least estimate that was over the limit. */
  nextLimit = 0;

  private limit = 0;
  private depth = -1;
  private frames = new Int32Array(0);
  private readonly tables: Uint8Array;
  private readonly steps: Int32Array;
  /** The ways out of each cell, as bits. */
  private readonly exits: Int32Array;
  /** Each view's current index into each table; the second view's come after the first's. */
  private readonly indices = new Int32Array(64);
  /** At 4 × tile: its place in `indices` and its shift, in each of the two views. */
  private readonly places = new Int32Array(4 * 33);
  private readonly mirror: Int32Array;
  private readonly tiles: Int32Array;
  private readonly bounds: number[];

  /** `homes` gives the home of the tile on each cell, or -1. */
  constructor(
    { width, height, open }: SmallBoard,
    { tables, views }: Database,
    homes: number[],
    private readonly gap: number,
  ) {
    this.tables = tables;
    this.mirror = Int32Array.from(views[1].cells);
    this.tiles = Int32Array.from(homes, (home) => 4 * (home + 1));
    this.steps = Int32Array.of(-1, -width, 1, width);
    this.exits = this.tiles.map((_, cell) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      return [x > 0, y > 0, x < width - 1, y < height - 1].reduce(
        (ways, inside, way) => ways | ((+inside & (open >> (cell + this.steps[way]!))) << way),
        0,
      );
    });
    this.bounds = views.map(({ cells, places }, view) => {
      const own = this.indices.subarray(32 * view, 32 * view + 32);
      // A tile with no home changes no index.
      this.places.set([63, 0], 2 * view);
      for (const [home, { table, shift }] of places) {
        this.places.set([32 * view + table, 1 << shift], 4 * (home + 1) + 2 * view);
        own[table]! |= (table << INDEX_BITS) | (cells[homes.indexOf(home)]! << shift);
      }
      const used = new Set([...places.values()].map(({ table }) => table));
      return [...used].reduce((sum, table) => sum + tables[own[table]!]!, 0);
    });
    this.nextLimit = Math.max(...this.bounds);
  }

  /** Begins a pass that looks for a solution of `nextLimit` moves. */
  deepen(): void {
    this.limit = this.nextLimit;
    this.nextLimit = 2 ** 29;
    this.depth = 0;
    this.frames = new Int32Array(FRAME * (this.limit + 1));
    this.frames.set([this.gap, 0, ...this.bounds, this.exits[this.gap]!]);
  }

  /** The ways that the gap has gone. */
  get ways(): number[] {
    return Array.from({ length: this.depth }, (_, i) => this.frames[FRAME * i + WAY]!);
  }

  /** Tries about so many moves. False when the pass is over. */
  run(moves: number): boolean {
    const { frames, steps, exits, tiles, places, indices, tables, mirror, limit } = this;
    let { depth, nextLimit } = this;
    let frame = FRAME * depth;
    let gap = frames[frame + GAP]!;
    let untried = frames[frame + UNTRIED]!;
    while (moves > 0) {
      if (untried === 0) {
        if (--depth < 0) break;
        frame -= FRAME;
        const back = frames[frame + GAP]!;
        const tile = (tiles[gap] = tiles[back]!);
        indices[places[tile]!]! += Math.imul(gap - back, places[tile + 1]!);
        indices[places[tile + 2]!]! += Math.imul(mirror[gap]! - mirror[back]!, places[tile + 3]!);
        gap = back;
        untried = frames[frame + UNTRIED]!;
        continue;
      }
      const way = 31 - Math.clz32(untried);
      const from = gap + steps[way]!;
      untried ^= 1 << way;
      moves--;
      const tile = tiles[from]!;
      const firstOld = indices[places[tile]!]!;
      const firstNew = firstOld + Math.imul(gap - from, places[tile + 1]!);
      const first = frames[frame + FIRST_BOUND]! + tables[firstNew]! - tables[firstOld]!;
      if (depth + first >= limit) {
        nextLimit = Math.min(nextLimit, depth + 1 + first);
        continue;
      }
      const secondOld = indices[places[tile + 2]!]!;
      const secondNew = secondOld + Math.imul(mirror[gap]! - mirror[from]!, places[tile + 3]!);
      const second = frames[frame + SECOND_BOUND]! + tables[secondNew]! - tables[secondOld]!;
      if (depth + second >= limit) {
        nextLimit = Math.min(nextLimit, depth + 1 + second);
        continue;
      }
      indices[places[tile]!] = firstNew;
      indices[places[tile + 2]!] = secondNew;
      tiles[gap] = tile;
      frames[frame + WAY] = way;
      frames[frame + UNTRIED] = untried;
      frame += FRAME;
      depth++;
      frames[frame + GAP] = gap = from;
      frames[frame + FIRST_BOUND] = first;
      frames[frame + SECOND_BOUND] = second;
      untried = exits[gap]! & ~(1 << (way ^ 2));
      if (first === 0) {
        this.solved = true;
        break;
      }
    }
    frames[frame + UNTRIED] = untried;
    this.depth = depth;
    this.nextLimit = nextLimit;
    return depth >= 0 && !this.solved;
  }
}
