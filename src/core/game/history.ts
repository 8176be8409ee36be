import type { Rules } from './puzzle.js';

/** Gestures between checkpoints next to the cursor; further off they thin out. */
const CHECKPOINT_STEP = 16;

/** Moves grouped by gesture, with an undo cursor. Keeps O(log n) positions, not all of them. */
export class History<Position, Move> {
  readonly gestures: Move[][] = [];
  /** How many gestures are in force. */
  cursor = 0;
  position: Position;
  moveCount: number;
  readonly #rules: Rules<Position, Move>;
  readonly #checkpoints = new Map<number, readonly [Position, number]>();

  constructor(rules: Rules<Position, Move>, position: Position, moveCount = 0) {
    this.#rules = rules;
    this.position = position;
    this.moveCount = moveCount;
    this.#checkpoints.set(0, [position, moveCount]);
  }

  /** The position and move count before the first gesture. */
  get base(): readonly [Position, number] {
    return this.#checkpoints.get(0)!;
  }

  /** Plays a move as a new gesture or, with `join`, as the next part of the last one. */
  add(move: Move, join: boolean): boolean {
    const next = this.#rules.apply(this.position, move);
    if (!next) return false;
    if (this.cursor < this.gestures.length) {
      this.gestures.length = this.cursor;
      join = false;
    }
    if (join && this.cursor) this.gestures[this.cursor - 1]!.push(move);
    else {
      this.#remember();
      this.gestures[this.cursor++] = [move];
    }
    this.position = next;
    this.moveCount += this.#rules.cost(move);
    return true;
  }

  seek(cursor: number): boolean {
    if (!(cursor >= 0 && cursor <= this.gestures.length)) return false;
    if (cursor < this.cursor) {
      for (const at of this.#checkpoints.keys()) if (at > cursor) this.#checkpoints.delete(at);
      this.cursor = Math.max(...this.#checkpoints.keys());
      [this.position, this.moveCount] = this.#checkpoints.get(this.cursor)!;
    }
    for (; this.cursor < cursor; this.cursor++) {
      this.#remember();
      for (const move of this.gestures[this.cursor]!) {
        this.position = this.#rules.apply(this.position, move)!;
        this.moveCount += this.#rules.cost(move);
      }
    }
    return true;
  }

  #remember(): void {
    if (this.cursor % CHECKPOINT_STEP) return;
    this.#checkpoints.set(this.cursor, [this.position, this.moveCount]);
    // `at & -at` is the largest power of two in `at`: the rounder a checkpoint, the longer it stays.
    for (const at of this.#checkpoints.keys()) {
      if (at && this.cursor - at > 8 * (at & -at)) this.#checkpoints.delete(at);
    }
  }
}
