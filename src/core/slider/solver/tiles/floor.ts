import { manhattan, stepsOf, type Layout } from '../layout.js';

/** Single-square tiles and one gap that walks among them. A tile is named by its first cell. */
export class Floor {
  /** The tile on each cell. The gap has a name like any tile. */
  readonly tiles: Int32Array;
  readonly where: Int32Array;
  /** The cell that each tile is bound for, or 0. */
  readonly homes: Int32Array;
  /** 1 where the gap may go. */
  readonly open: Uint8Array;
  /** The cells that the gap has been on. */
  readonly trail: number[];
  readonly steps: number[];
  readonly stride: number;

  private readonly queue: Int32Array;
  private readonly parents: Int32Array;
  private readonly harms: Int32Array;
  /** Distances from two searches. Each counts on from its last, so neither needs clearing. */
  private readonly gapMarks: Int32Array;
  private readonly tileMarks: Int32Array;
  private gapMark = 0;
  private tileMark = 0;

  constructor(
    layout: Layout,
    public gap: number,
  ) {
    const cells = (): Int32Array => new Int32Array(layout.open.length);
    this.tiles = cells().map((_, cell) => cell);
    this.where = this.tiles.slice();
    this.homes = cells();
    this.open = new Uint8Array(layout.open.length);
    this.trail = [gap];
    this.steps = stepsOf(layout);
    this.stride = layout.stride;
    this.queue = cells();
    this.parents = cells();
    this.harms = cells();
    this.gapMarks = cells();
    this.tileMarks = cells();
  }

  openOnly(cells: readonly number[]): void {
    this.open.fill(0);
    for (const cell of cells) this.open[cell] = 1;
  }

  /** Takes the gap through cells. A step back cancels the step before. */
  walk(cells: readonly number[]): void {
    const { tiles, where, trail } = this;
    for (const cell of cells) {
      const tile = tiles[cell]!;
      where[(tiles[cell] = tiles[this.gap]!)] = cell;
      where[(tiles[this.gap] = tile)] = this.gap;
      this.gap = cell;
      if (trail[trail.length - 2] === cell) trail.pop();
      else trail.push(cell);
    }
  }

  /** Of the shortest ways for the gap to such a cell, the one that does the tiles most good. */
  route(isEnd: (cell: number) => boolean, avoid = 0): number[] {
    const { queue, parents, harms, gapMarks: marks, steps, open, homes, tiles, stride } = this;
    const first = ++this.gapMark;
    queue[0] = this.gap;
    marks[this.gap] = first;
    harms[this.gap] = 0;
    let end = 0;
    for (let head = 0, tail = 1; ;) {
      if (head === tail) throw new Error('The gap is cut off.');
      for (let i = head; i < tail; i++) {
        if (isEnd(queue[i]!) && (!end || harms[queue[i]!]! < harms[end]!)) end = queue[i]!;
      }
      if (end) break;
      const mark = ++this.gapMark;
      for (const layerEnd = tail; head < layerEnd; head++) {
        const from = queue[head]!;
        for (let way = 0; way < 4; way++) {
          const to = from + steps[way]!;
          if (!open[to] || to === avoid || (marks[to]! >= first && marks[to]! < mark)) continue;
          const home = homes[tiles[to]!]!;
          const harm =
            harms[from]! + (home && manhattan(from, home, stride) - manhattan(to, home, stride));
          if (marks[to] !== mark) queue[tail++] = to;
          else if (harm >= harms[to]!) continue;
          marks[to] = mark;
          harms[to] = harm;
          parents[to] = from;
        }
      }
    }
    const cells = [];
    for (; end !== this.gap; end = parents[end]!) cells.push(end);
    return cells.reverse();
  }

  /** Takes the gap to a cell, leaving the tile on `avoid` where it is. */
  goTo(end: number, avoid = 0): void {
    this.walk(this.route((cell) => cell === end, avoid));
  }

  /** Takes a tile to a cell. This works if no one open cell cuts the others in two. */
  carry(tile: number, end: number): void {
    const { queue, tileMarks: marks, steps, open, where, stride } = this;
    const first = this.tileMark + 1;
    marks[(queue[0] = end)] = first;
    for (let head = 0, tail = 1; marks[where[tile]!]! < first; head++) {
      for (let way = 0; way < 4; way++) {
        const to = queue[head]! + steps[way]!;
        if (!open[to] || marks[to]! >= first) continue;
        marks[to] = marks[queue[head]!]! + 1;
        queue[tail++] = to;
      }
    }
    let at = where[tile]!;
    this.tileMark = marks[at]!;
    const isAhead = (cell: number): boolean =>
      marks[cell] === marks[at]! - 1 &&
      (Math.abs(cell - at) === 1 || Math.abs(cell - at) === stride);
    for (; at !== end; at = where[tile]!) {
      const cells = this.route(isAhead, at);
      cells.push(at);
      this.walk(cells);
    }
  }
}
