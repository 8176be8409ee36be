import { mirrorCell, topRowSpan, type Model } from './model.js';
import { Mover, type Anchors } from './mover.js';

/** Scatters the bits of a small number. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/**
 * Stands on one position and describes its successors. Positions are equal if they differ only by
 * an exchange of blocks of one kind, or are mirror images in a symmetric puzzle.
 */
export class Cursor extends Mover {
  /** The successor's hash, the same for equal positions. */
  hash = 0;
  /** The successor's sum of distances from home, which is 0 when it is solved. */
  distance = 0;

  private ownHash = 0;
  private ownMirrorHash = 0;
  private ownDistance = 0;
  private readonly symmetric: boolean;
  private readonly distances: Uint16Array;
  /** Where each block's kind begins in `distances`, which also serves to name the kind. */
  private readonly tables: Int32Array;
  /** The kind anchored at each cell, or -1. */
  private readonly kindAt: Int32Array;
  private readonly blockKeys: Int32Array;
  private readonly cellKeys: Int32Array;
  private readonly mirrors: Int32Array;
  private readonly spans: Int32Array;

  constructor(model: Model) {
    super(model);
    const { kinds, open, stride, symmetric } = model;
    this.symmetric = symmetric;
    this.distances = model.distances;
    this.tables = kinds.map((kind) => kind * open.length);
    this.kindAt = new Int32Array(open.length).fill(-1);
    this.blockKeys = kinds.map((kind) => scramble(kind + 0x10000) | 1);
    this.cellKeys = this.kindAt.map((_, cell) => scramble(cell + 1));
    this.mirrors = this.kindAt.map((_, cell) => (symmetric ? mirrorCell(cell, stride) : cell));
    this.spans = kinds.map((_, i) => (symmetric ? topRowSpan(model.blocks[i]!, stride) : 0));
    model.blocks.forEach(({ anchor }, block) => this.enter(block, anchor));
  }

  /** Goes to a stored position. Only the blocks that differ cost more than a glance. */
  load(anchors: Anchors, from: number): void {
    const { at, moved } = this;
    let count = 0;
    for (let block = 0; block < at.length; block++) {
      moved[count] = block;
      count += +(at[block] !== anchors[from + block]);
    }
    for (let i = 0; i < count; i++) {
      const block = moved[i]!;
      this.lift(block);
      this.kindAt[at[block]!] = -1;
      this.account(block, -1);
    }
    for (let i = 0; i < count; i++) this.enter(moved[i]!, anchors[from + moved[i]!]!);
  }

  private enter(block: number, anchor: number): void {
    this.put(block, anchor);
    this.kindAt[anchor] = this.tables[block]!;
    this.account(block, 1);
  }

  private account(block: number, sign: number): void {
    const anchor = this.at[block]!;
    const key = Math.imul(sign, this.blockKeys[block]!);
    const mirrored = this.mirrors[anchor]! - this.spans[block]!;
    this.ownHash = (this.ownHash + Math.imul(key, this.cellKeys[anchor]!)) | 0;
    this.ownMirrorHash = (this.ownMirrorHash + Math.imul(key, this.cellKeys[mirrored]!)) | 0;
    this.ownDistance += Math.imul(sign, this.distances[this.tables[block]! + anchor]!);
  }

  /** Makes the position itself the successor. */
  stay(): void {
    this.movedCount = 0;
    this.describe();
  }

  /** Makes the result of a move the successor. False for an illegal move. */
  aim(move: number): boolean {
    if (!this.tryMove(move)) return false;
    this.describe();
    return true;
  }

  private describe(): void {
    const { cellKeys, mirrors, distances } = this;
    let { ownHash: hash, ownMirrorHash: mirrorHash, ownDistance: distance } = this;
    for (let i = 0; i < this.movedCount; i++) {
      const block = this.moved[i]!;
      const from = this.at[block]!;
      const to = from + this.shift;
      const key = this.blockKeys[block]!;
      const span = this.spans[block]!;
      const table = this.tables[block]!;
      const mirrored = cellKeys[mirrors[to]! - span]! - cellKeys[mirrors[from]! - span]!;
      hash = (hash + Math.imul(key, cellKeys[to]! - cellKeys[from]!)) | 0;
      mirrorHash = (mirrorHash + Math.imul(key, mirrored)) | 0;
      distance += distances[table + to]! - distances[table + from]!;
    }
    this.hash = this.symmetric ? (hash + mirrorHash + Math.imul(hash, mirrorHash)) | 0 : hash;
    this.distance = distance;
  }

  /** The successor's greatest distance from home: a lower bound even where one move shifts many. */
  farthest(anchors: Anchors, from: number): number {
    const { tables, distances } = this;
    let most = 0;
    for (let block = 0; block < tables.length; block++) {
      most = Math.max(most, distances[tables[block]! + anchors[from + block]!]!);
    }
    return most;
  }

  /** Stores the successor. */
  write(anchors: Anchors, from: number): void {
    const { at, moved } = this;
    for (let block = 0; block < at.length; block++) anchors[from + block] = at[block]!;
    for (let i = 0; i < this.movedCount; i++) anchors[from + moved[i]!]! += this.shift;
  }

  /** Whether the successor equals a stored position. Exact, so that proofs do not rest on a hash. */
  equals(anchors: Anchors, from: number): boolean {
    const { kindAt, tables, mirrors, spans } = this;
    const count = tables.length;
    this.shiftKinds(0, this.shift);
    let block = 0;
    while (block < count && kindAt[anchors[from + block]!] === tables[block]) block++;
    if (block < count && this.symmetric) {
      for (block = 0; block < count; block++) {
        if (kindAt[mirrors[anchors[from + block]!]! - spans[block]!] !== tables[block]) break;
      }
    }
    this.shiftKinds(this.shift, 0);
    return block === count;
  }

  private shiftKinds(from: number, to: number): void {
    const { kindAt, at, moved, movedCount, tables } = this;
    for (let i = 0; i < movedCount; i++) kindAt[at[moved[i]!]! + from] = -1;
    for (let i = 0; i < movedCount; i++) kindAt[at[moved[i]!]! + to] = tables[moved[i]!]!;
  }
}
