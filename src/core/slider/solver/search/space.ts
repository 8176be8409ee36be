import type { Task } from '../../../task/task.js';
import type { Outcome, Path } from '../layout.js';
import { Cursor } from './cursor.js';
import { borrow, giveBack } from './memory.js';
import type { Model } from './model.js';
import type { Anchors } from './mover.js';

export const NONE = -1;

/** Array elements handled between pauses. */
const SLICE = 50_000;

/** A slot holds a node + 1 in its low bits. The rest, from the hash, turn most strangers away. */
const NODE_BITS = 22;
const NODE_MASK = 2 ** NODE_BITS - 1;

/** The positions that a search has met, as numbered nodes in typed arrays. Node 0 is the start. */
export class Space {
  readonly cursor: Cursor;
  count = 0;
  readonly anchors: Anchors;
  readonly parents: Int32Array;
  readonly depths: Int32Array;
  /** For the search's own use, such as a linked list. */
  readonly links: Int32Array;
  /** The most nodes that the memory allows. */
  readonly limit: number;
  readonly blocks: number;

  private readonly hashes: Int32Array;
  /** Open addressing. Only the first `slotCount` are in use, so that a small search stays in cache. */
  private readonly slots: Int32Array;
  private slotCount = 0;
  private slot = 0;
  /** The count from which the successors of one more node might not fit. */
  private crowdedAt = 0;
  private work = 0;
  private readonly cells: number;
  private readonly mostMoves: number;

  constructor(model: Model, buffer: ArrayBuffer, bytes: number) {
    const { blocks, open, gaps, mode, stride } = model;
    this.cursor = new Cursor(model);
    this.blocks = blocks.length;
    this.cells = open.length;
    const movesPerGap = mode === 2 ? stride + Math.ceil(open.length / stride) : 4;
    this.mostMoves = Math.min(4 * blocks.length, gaps * movesPerGap);

    const Items = open.length <= 256 ? Uint8Array : Uint16Array;
    // A node has four numbers and two slots.
    const nodeBytes = blocks.length * Items.BYTES_PER_ELEMENT + 24;
    const limit = (this.limit = Math.min(NODE_MASK, Math.floor(bytes / nodeBytes)));
    this.parents = new Int32Array(buffer, 0, limit);
    this.depths = new Int32Array(buffer, 4 * limit, limit);
    this.links = new Int32Array(buffer, 8 * limit, limit);
    this.hashes = new Int32Array(buffer, 12 * limit, limit);
    this.slots = new Int32Array(buffer, 16 * limit, 2 * limit);
    this.anchors = new Items(buffer, 24 * limit, limit * blocks.length);
  }

  /** The search should call `rest` before it expands another node. */
  get tired(): boolean {
    return this.work > SLICE || this.count >= this.crowdedAt;
  }

  /** Pauses, and makes room for the successors of a node. False when memory has run out. */
  *rest(): Task<never, boolean> {
    this.work = 0;
    yield;
    if (!this.tired) return true;
    if (this.count + this.mostMoves + 2 >= this.limit) return false;
    const capacity = Math.min(this.limit, 4 * (this.count + this.mostMoves) + 16_000);
    this.crowdedAt = capacity - this.mostMoves;
    this.slotCount = 2 * capacity;
    for (let from = 0; from < this.slotCount; from += 4 * SLICE) {
      this.slots.fill(0, from, Math.min(from + 4 * SLICE, this.slotCount));
      yield;
    }
    // Newest first, so that a node is still found in place of the one that it replaced.
    for (let end = this.count; end > 0; end -= SLICE / 4) {
      this.reinsert(Math.max(0, end - SLICE / 4), end);
      yield;
    }
    return true;
  }

  private firstSlot(hash: number): number {
    return ((hash >>> 2) * this.slotCount * 2 ** -30) | 0;
  }

  private reinsert(from: number, to: number): void {
    const { slots, slotCount, hashes } = this;
    for (let node = to - 1; node >= from; node--) {
      let slot = this.firstSlot(hashes[node]!);
      while (slots[slot]) if (++slot === slotCount) slot = 0;
      slots[slot] = (hashes[node]! << NODE_BITS) | (node + 1);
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
    const { slots, slotCount, cursor } = this;
    const mark = cursor.hash << NODE_BITS;
    let slot = this.firstSlot(cursor.hash);
    for (let entry; (entry = slots[slot]!) !== 0; slot = slot + 1 === slotCount ? 0 : slot + 1) {
      if ((entry & ~NODE_MASK) !== mark) continue;
      if (cursor.equals(this.anchors, ((entry & NODE_MASK) - 1) * this.blocks)) break;
    }
    this.slot = slot;
    return (slots[slot]! & NODE_MASK) - 1;
  }

  /** After `find`: stores the successor, which from now on is found in place of an equal node. */
  add(parent: number, depth: number): number {
    const node = this.count++;
    this.cursor.write(this.anchors, node * this.blocks);
    this.parents[node] = parent;
    this.depths[node] = depth;
    this.hashes[node] = this.cursor.hash;
    this.slots[this.slot] = (this.cursor.hash << NODE_BITS) | (node + 1);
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

/** Runs a search in a space of so many bytes that holds the start. */
export function* explore(
  model: Model,
  bytes: number,
  search: (space: Space) => Task<never, Outcome>,
): Task<never, Outcome> {
  const buffer = borrow(bytes);
  if (!buffer) return 'unknown';
  try {
    yield;
    const space = new Space(model, buffer, bytes);
    if (!(yield* space.rest())) return 'unknown';
    space.addRoot();
    return yield* search(space);
  } finally {
    giveBack(buffer);
  }
}
