import type { Task } from '../../../task/task.js';
import type { Path } from '../layout.js';
import { Cursor } from './cursor.js';
import type { Model } from './model.js';
import type { Anchors } from './mover.js';

export const NONE = -1;
export const MB = 2 ** 20;

/** Array elements handled between pauses. */
const SLICE = 50_000;

/** The positions that a search has met, as numbered nodes in typed arrays. Node 0 is the start. */
export class Space {
  readonly cursor: Cursor;
  count = 0;
  anchors: Anchors;
  parents = new Int32Array(0);
  depths = new Int32Array(0);
  /** For the search's own use, such as a linked list. */
  links = new Int32Array(0);
  /** The most nodes that the memory allows. */
  readonly limit: number;
  readonly blocks: number;

  /** Open addressing; a slot is a hash and a node + 1. */
  private slots = new Int32Array(0);
  private slot = 0;
  private slotShift = 0;
  private work = 0;
  private readonly cells: number;

  constructor(model: Model, bytes: number) {
    this.cursor = new Cursor(model);
    this.blocks = model.blocks.length;
    this.cells = model.open.length;
    this.anchors = this.cells <= 256 ? new Uint8Array(0) : new Uint16Array(0);
    const nodeBytes = this.blocks * this.anchors.BYTES_PER_ELEMENT + 12;
    // The best split between nodes and a table of 2ⁿ slots, at most three quarters full.
    const limits = Array.from({ length: 26 }, (_, n) =>
      Math.min(0.75 * 2 ** n, (bytes - 8 * 2 ** n) / nodeBytes),
    );
    this.limit = Math.floor(Math.max(...limits));
  }

  /** The search should call `rest` before it expands another node. */
  get tired(): boolean {
    return this.work > SLICE || this.count + 4 * this.blocks >= this.parents.length;
  }

  /** Pauses, and makes room for the successors of a node. False when memory has run out. */
  *rest(): Task<never, boolean> {
    this.work = 0;
    yield;
    if (!this.tired) return true;
    const needed = Math.max(this.count + 4 * this.blocks + 1, Math.min(this.limit, 12_000));
    if (needed > this.limit) return false;
    // Steps of four that end at the limit leave little garbage.
    let capacity = this.limit;
    while (capacity >> 2 >= needed) capacity >>= 2;
    try {
      this.anchors = yield* enlarged(this.anchors, capacity * this.blocks);
      this.parents = yield* enlarged(this.parents, capacity);
      this.depths = yield* enlarged(this.depths, capacity);
      this.links = yield* enlarged(this.links, capacity);
      yield* this.rehash(Math.ceil(Math.log2(capacity / 0.75)));
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
    if (!this.count) this.addRoot();
    return true;
  }

  private *rehash(bits: number): Task<never, void> {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 << bits));
    this.slotShift = 32 - bits;
    for (let i = 0; i < old.length; i += 2) {
      if (i % SLICE === 0) yield;
      if (!old[i + 1]) continue;
      let slot = (old[i]! >>> this.slotShift) * 2;
      while (slots[slot + 1]) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[i]!;
      slots[slot + 1] = old[i + 1]!;
    }
  }

  /** Stores the position that the cursor stands on. */
  addRoot(): number {
    this.cursor.stay();
    this.find();
    return this.add(NONE, 0);
  }

  /** Puts the cursor on a node and lists its moves. Gives their count. */
  open(node: number): number {
    this.cursor.load(this.anchors, node * this.blocks);
    const moves = this.cursor.listMoves();
    this.work += this.cells + moves * (this.blocks + 20);
    return moves;
  }

  /** The node that equals the cursor's successor, or NONE. */
  find(): number {
    const { slots, cursor } = this;
    const { hash } = cursor;
    for (let slot = (hash >>> this.slotShift) * 2; ; slot = (slot + 2) & (slots.length - 1)) {
      const node = slots[slot + 1]! - 1;
      if (node < 0 || (slots[slot] === hash && cursor.equals(this.anchors, node * this.blocks))) {
        this.slot = slot;
        return node;
      }
    }
  }

  /** After `find`: stores the successor, which from now on is found in place of an equal node. */
  add(parent: number, depth: number): number {
    const node = this.count++;
    this.cursor.write(this.anchors, node * this.blocks);
    this.parents[node] = parent;
    this.depths[node] = depth;
    this.slots[this.slot] = this.cursor.hash;
    this.slots[this.slot + 1] = node + 1;
    return node;
  }

  /** A node and its ancestors. */
  lineage(node: number): number[] {
    const nodes = [];
    for (; node !== NONE; node = this.parents[node]!) nodes.push(node);
    return nodes;
  }

  /** The moves through a chain of nodes, played out so as to name the blocks that really move. */
  *trace(nodes: number[]): Task<never, Path> {
    const { cursor, anchors, blocks } = this;
    const position = anchors.slice(0, blocks);
    const path: Path = [];
    for (const node of nodes.slice(1)) {
      cursor.load(position, 0);
      const moves = cursor.moves.subarray(0, cursor.listMoves());
      path.push(moves.find((move) => cursor.aim(move) && cursor.equals(anchors, node * blocks))!);
      cursor.write(position, 0);
      yield;
    }
    return path;
  }
}

function* enlarged<Items extends Anchors | Int32Array>(
  items: Items,
  length: number,
): Task<never, Items> {
  const larger = new (items.constructor as new (length: number) => Items)(length);
  for (let from = 0; from < items.length; from += 4 * SLICE) {
    larger.set(items.subarray(from, from + 4 * SLICE), from);
    yield;
  }
  return larger;
}
