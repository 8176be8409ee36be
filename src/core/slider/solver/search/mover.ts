import { stepsOf, type Layout } from '../layout.js';

export type Anchors = Uint8Array | Uint16Array;

const EMPTY = -1;
const WALL = -2;

/** Lists laid end to end: list `i` runs from `starts[i]` up to `starts[i + 1]`. */
function joined(lists: (readonly number[])[]): [items: Int32Array, starts: Int32Array] {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, i) => (starts[i + 1] = starts[i]! + list.length));
  const items = new Int32Array(starts[lists.length]!);
  lists.forEach((list, i) => items.set(list, starts[i]));
  return [items, starts];
}

/** The rules on one mutable board, which allocate nothing as they run. */
export class Mover {
  /** The anchor of each block; 0 until it is first put down. */
  readonly at: Int32Array;
  /** What `listMoves` found. */
  readonly moves: Int32Array;
  /** The blocks that the move last tried would shift, and by how much. */
  readonly moved: Int32Array;
  movedCount = 0;
  shift = 0;
  /** The block on each cell, or less than 0. */
  readonly owner: Int16Array;

  private readonly mode: number;
  private readonly steps: Int32Array;
  private readonly offsets: Int32Array;
  private readonly offsetStarts: Int32Array;
  /** For each move, the cells that the block enters. */
  private readonly edges: Int32Array;
  private readonly edgeStarts: Int32Array;
  private readonly pushed: Uint8Array;
  private readonly crowded: boolean;

  constructor(layout: Layout) {
    const { blocks, open } = layout;
    const steps = stepsOf(layout);
    this.mode = layout.mode;
    this.steps = Int32Array.from(steps);
    this.owner = new Int16Array(open).map((isOpen) => (isOpen ? EMPTY : WALL));
    this.at = new Int32Array(blocks.length);
    this.moves = new Int32Array(4 * blocks.length);
    this.moved = new Int32Array(blocks.length);
    this.pushed = new Uint8Array(blocks.length);
    this.crowded = layout.gaps < blocks.length && open.length < 6 * blocks.length;
    [this.offsets, this.offsetStarts] = joined(blocks.map(({ offsets }) => offsets));
    [this.edges, this.edgeStarts] = joined(
      blocks.flatMap(({ offsets }) => {
        const own = new Set(offsets);
        return steps.map((step) => offsets.map((to) => to + step).filter((to) => !own.has(to)));
      }),
    );
  }

  lift(block: number): void {
    this.paint(block, EMPTY);
  }

  put(block: number, anchor: number): void {
    this.at[block] = anchor;
    this.paint(block, block);
  }

  private paint(block: number, value: number): void {
    const { owner, offsets, offsetStarts } = this;
    const anchor = this.at[block]!;
    const end = offsetStarts[block + 1]!;
    for (let i = offsetStarts[block]!; i < end; i++) owner[anchor + offsets[i]!] = value;
  }

  /** Fills `moves` with every legal move, and some that `tryMove` will refuse. Gives the count. */
  listMoves(): number {
    const { owner, moves, at, edges, edgeStarts, steps } = this;
    const pushes = this.mode === 2;
    let count = 0;
    if (!this.crowded) {
      for (let move = 0; move < moves.length; move++) {
        const ahead = owner[at[move >> 2]! + edges[edgeStarts[move]!]!];
        if (pushes ? ahead !== WALL : ahead === EMPTY) moves[count++] = move;
      }
      return count;
    }
    // Looking back from each gap is quicker. Only a block's first edge counts, to list it once.
    for (let gap = 0; gap < owner.length; gap++) {
      if (owner[gap] !== EMPTY) continue;
      for (let way = 0; way < 4; way++) {
        const step = steps[way]!;
        for (let ahead = gap, block; (block = owner[ahead - step]!) >= 0; ahead -= step) {
          const move = block * 4 + way;
          if (at[block]! + edges[edgeStarts[move]!]! === ahead) moves[count++] = move;
          if (!pushes) break;
        }
      }
    }
    return count;
  }

  /** Works out `moved` and `shift` without changing the board. False for an illegal move. */
  tryMove(move: number): boolean {
    const step = this.steps[move & 3]!;
    this.moved[0] = move >> 2;
    this.movedCount = 1;
    this.shift = step;
    if (this.mode === 2) return this.tryPush(move & 3);
    if (!this.isClear(move, 0)) return false;
    if (this.mode === 1) while (this.isClear(move, this.shift)) this.shift += step;
    return true;
  }

  /** Whether a block that has come `shift` along could go one square further. */
  private isClear(move: number, shift: number): boolean {
    const { owner, edges, edgeStarts } = this;
    const anchor = this.at[move >> 2]! + shift;
    for (let i = edgeStarts[move]!, end = edgeStarts[move + 1]!; i < end; i++) {
      const ahead = owner[anchor + edges[i]!];
      if (ahead !== EMPTY && ahead !== move >> 2) return false;
    }
    return true;
  }

  private tryPush(way: number): boolean {
    const { owner, edges, edgeStarts, moved, pushed, at } = this;
    let count = 1;
    let legal = true;
    pushed[moved[0]!] = 1;
    for (let next = 0; legal && next < count; next++) {
      const block = moved[next]!;
      const move = block * 4 + way;
      for (let i = edgeStarts[move]!, end = edgeStarts[move + 1]!; i < end; i++) {
        const ahead = owner[at[block]! + edges[i]!]!;
        if (ahead === WALL) legal = false;
        if (ahead < 0 || pushed[ahead]) continue;
        pushed[ahead] = 1;
        moved[count++] = ahead;
      }
    }
    for (let i = 0; i < count; i++) pushed[moved[i]!] = 0;
    this.movedCount = count;
    return legal;
  }
}
