import type { Task } from '../../task/task.js';
import { hashStep, inverse, type Board } from './board.js';

const SLOT_BITS = 20;
const CAPACITY = 2 ** (SLOT_BITS - 1);

/** The positions nearest to the goal, by their hashes, each with its shortest way there. */
export class Perimeter {
  /** Every position that is this near to the goal is known. */
  radius = 0;
  readonly #board: Board;
  /** An entry's number plus one. Entry 0 is the goal. */
  readonly #slots = new Int32Array(2 ** SLOT_BITS);
  readonly #hashes = new Int32Array(2 * CAPACITY);
  readonly #parents = new Int32Array(CAPACITY);
  /** The move from the parent, away from the goal. */
  readonly #moves = new Int32Array(CAPACITY);
  #count = 1;
  #expanded = 0;
  #layerEnd = 1;

  constructor(board: Board) {
    this.#board = board;
    this.#slots[0] = 1;
  }

  /** Carries on the breadth-first search from where any earlier call left it. */
  *grow(): Task<never, void> {
    while (this.#expanded < this.#count && this.#count + 6 <= CAPACITY) {
      this.#expand(this.#expanded++);
      if (this.#expanded === this.#layerEnd) {
        this.#layerEnd = this.#count;
        this.radius++;
      }
      if (this.#expanded % 512 === 0) yield;
    }
  }

  /** The shortest way to the goal, if the position is known. */
  wayHome(hash0: number, hash1: number): number[] | undefined {
    let entry = this.#slots[this.#slotOf(hash0, hash1)]! - 1;
    if (entry < 0) return undefined;
    const way: number[] = [];
    for (; entry; entry = this.#parents[entry]!)
      way.push(inverse(this.#board, this.#moves[entry]!));
    return way;
  }

  #slotOf(hash0: number, hash1: number): number {
    for (let slot = hash0 >>> (32 - SLOT_BITS); ; slot = (slot + 1) & (2 * CAPACITY - 1)) {
      const entry = this.#slots[slot]! - 1;
      if (entry < 0 || (this.#hashes[2 * entry] === hash0 && this.#hashes[2 * entry + 1] === hash1))
        return slot;
    }
  }

  #expand(entry: number): void {
    const board = this.#board;
    const { from, to, next, size } = board;
    const hole = entry && next[this.#moves[entry]!]!;
    for (let move = 6 * hole; move < 6 * hole + 6; move++) {
      const cell = from[move]!;
      if (cell === size || (entry && cell === to[this.#moves[entry]!])) continue;
      // No position is stored: a tile is known by tracing it back to its home.
      let tile = cell;
      for (let at = entry; at; at = this.#parents[at]!)
        if (tile === to[this.#moves[at]!]) tile = from[this.#moves[at]!]!;
      const hash0 = (this.#hashes[2 * entry]! + hashStep(board, 0, tile, cell, to[move]!)) | 0;
      const hash1 = (this.#hashes[2 * entry + 1]! + hashStep(board, 1, tile, cell, to[move]!)) | 0;
      const slot = this.#slotOf(hash0, hash1);
      if (this.#slots[slot]) continue;
      const child = this.#count++;
      this.#slots[slot] = child + 1;
      this.#hashes[2 * child] = hash0;
      this.#hashes[2 * child + 1] = hash1;
      this.#parents[child] = entry;
      this.#moves[child] = move;
    }
  }
}
