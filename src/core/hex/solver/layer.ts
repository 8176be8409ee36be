import type { Board } from './board.js';

const BUCKETS = 256;
/** From 0, where only the score counts, to 1, where the best at every hole are equals. */
const DIVERSITY = 0.7;

/** Positions of one depth, as parallel arrays. */
export class Layer {
  count = 0;
  readonly score: Float64Array;
  readonly hash0: Int32Array;
  readonly hash1: Int32Array;
  /** The move that led here; for the start, the complement of its hole. */
  readonly move: Int32Array;
  /** For a candidate, its parent's place in the beam; in the beam, which row holds its tiles. */
  readonly link: Int32Array;

  constructor(capacity: number) {
    this.score = new Float64Array(capacity);
    this.hash0 = new Int32Array(capacity);
    this.hash1 = new Int32Array(capacity);
    this.move = new Int32Array(capacity);
    this.link = new Int32Array(capacity);
  }
}

/**
 * Gives a function that picks the best `width` candidates, in their order. It ranks each mostly
 * against those with the same hole, or the beam would crowd into one place and leave the rest undone.
 */
export function createChooser({ next }: Board, width: number): (candidates: Layer) => Int32Array {
  const leaders = new Float64Array(next.length / 6);
  const ranks = new Float64Array(6 * width);
  const buckets = new Int32Array(BUCKETS);
  const chosen = new Int32Array(width);
  return ({ count, move, score }) => {
    for (let i = 0; i < count; i++) leaders[next[move[i]!]!] = Infinity;
    for (let i = 0; i < count; i++) {
      const hole = next[move[i]!]!;
      if (score[i]! < leaders[hole]!) leaders[hole] = score[i]!;
    }
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < count; i++) {
      const rank = (ranks[i] = score[i]! - DIVERSITY * leaders[next[move[i]!]!]!);
      if (rank < low) low = rank;
      if (rank > high) high = rank;
    }
    // A histogram is nearly as exact as sorting, and far quicker.
    const scale = (BUCKETS - 1) / (high - low || 1);
    buckets.fill(0);
    for (let i = 0; i < count; i++) buckets[((ranks[i]! - low) * scale) | 0]!++;
    let cut = 0;
    let room = Math.min(width, count);
    while (buckets[cut]! < room) room -= buckets[cut++]!;
    let taken = 0;
    for (let i = 0; i < count; i++) {
      const bucket = ((ranks[i]! - low) * scale) | 0;
      if (bucket < cut || (bucket === cut && room-- > 0)) chosen[taken++] = i;
    }
    return chosen.subarray(0, taken);
  };
}
