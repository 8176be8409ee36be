import type { Task } from '../../task/task.js';
import { hashOf, hashStep, type Board, type State } from './board.js';
import { ORIGIN } from './distance.js';
import { createChooser, Layer } from './layer.js';
import type { Perimeter } from './perimeter.js';
import { COSTS, type Scoring } from './scoring.js';

const SEEN_BITS = 18;
const HISTORY = 2 ** 22;
/** Roughly how many positions are handled between two pauses. */
const BATCH = 1024;

/** A breadth-first search that keeps only the best-scoring positions of each depth. */
export class Beam {
  readonly #board: Board;
  readonly #perimeter: Perimeter;
  readonly #width: number;
  readonly #beam: Layer;
  readonly #candidates: Layer;
  /** A row of tiles for each position of the beam. */
  readonly #rows: Uint16Array;
  readonly #parentRows: Int32Array;
  readonly #rowUse: Uint8Array;
  readonly #choose: (candidates: Layer) => Int32Array;
  /** Hashes met so far. A newer one overwrites an older, which costs only a repeat. */
  readonly #seen = new Int32Array(2 ** SEEN_BITS);
  /** For every position ever kept, its parent's index here times 8, plus its direction. */
  readonly #history = new Int32Array(HISTORY);
  #layerStart = 0;
  #salt = 0;
  #limit = 0;

  constructor(board: Board, perimeter: Perimeter, width: number) {
    this.#board = board;
    this.#perimeter = perimeter;
    this.#width = width;
    this.#beam = new Layer(width);
    this.#candidates = new Layer(6 * width);
    this.#rows = new Uint16Array(width * board.size);
    this.#parentRows = new Int32Array(width);
    this.#rowUse = new Uint8Array(width);
    this.#choose = createChooser(board, width);
  }

  /**
   * Searches among the cells whose tiles have weights, until it meets the perimeter or stalls.
   * Gives the moves to the goal, or to the best position that it met.
   */
  *run(state: State, { weights, toll, patience }: Scoring): Task<never, number[]> {
    const beam = this.#beam;
    this.#begin(state, weights.length);
    let best = 0;
    let bestScore = 0;
    for (
      let idle = 0, work = 0;
      idle < patience && this.#layerStart + 2 * this.#width < HISTORY;
      idle++
    ) {
      this.#candidates.count = 0;
      for (let first = 0; first < beam.count; first += BATCH) {
        this.#expand(first, Math.min(first + BATCH, beam.count), weights);
        if (first) yield;
      }
      if (!this.#candidates.count) break;
      const chosen = this.#choose(this.#candidates);
      if (chosen.length > BATCH) yield;
      this.#advance(chosen);
      bestScore -= toll;
      for (let i = 0; i < beam.count; i++) {
        if (beam.score[i]! < bestScore) {
          bestScore = beam.score[i]!;
          best = this.#layerStart + i;
          idle = 0;
        }
        const way = this.#perimeter.wayHome(beam.hash0[i]!, beam.hash1[i]!);
        if (way) return this.#movesTo(state, this.#layerStart + i).concat(way);
      }
      if ((work += beam.count + 8) < BATCH) continue;
      work = 0;
      yield;
    }
    return this.#movesTo(state, best);
  }

  #begin(state: State, limit: number): void {
    const beam = this.#beam;
    this.#limit = limit;
    this.#layerStart = 0;
    this.#salt++;
    this.#rows.set(state.tiles.subarray(0, limit));
    beam.count = 1;
    beam.score[0] = beam.link[0] = 0;
    beam.hash0[0] = hashOf(this.#board, state, 0);
    beam.hash1[0] = hashOf(this.#board, state, 1);
    beam.move[0] = ~state.hole;
  }

  #expand(first: number, end: number, weights: Float64Array): void {
    const board = this.#board;
    const { from, to, next, spot } = board;
    const beam = this.#beam;
    const candidates = this.#candidates;
    const seen = this.#seen;
    const rows = this.#rows;
    const limit = this.#limit;
    let { count } = candidates;
    for (let parent = first; parent < end; parent++) {
      const last = beam.move[parent]!;
      const hole = last < 0 ? ~last : next[last]!;
      const justMoved = last < 0 ? -1 : to[last]!;
      const row = beam.link[parent]! * limit;
      for (let move = 6 * hole; move < 6 * hole + 6; move++) {
        const cell = from[move]!;
        if (cell >= limit || cell === justMoved) continue;
        const tile = rows[row + cell]!;
        const target = to[move]!;
        const hash0 = (beam.hash0[parent]! + hashStep(board, 0, tile, cell, target)) | 0;
        const hash1 = (beam.hash1[parent]! + hashStep(board, 1, tile, cell, target)) | 0;
        const slot = hash0 >>> (32 - SEEN_BITS);
        if (seen[slot] === (hash1 ^ this.#salt)) continue;
        seen[slot] = hash1 ^ this.#salt;
        const home = ORIGIN - spot[tile]!;
        candidates.score[count] =
          beam.score[parent]! +
          weights[tile]! * (COSTS[home + spot[target]!]! - COSTS[home + spot[cell]!]!);
        candidates.hash0[count] = hash0;
        candidates.hash1[count] = hash1;
        candidates.move[count] = move;
        candidates.link[count++] = parent;
      }
    }
    candidates.count = count;
  }

  /** Makes the chosen candidates the beam. A parent's last child takes over its row, to save a copy. */
  #advance(chosen: Int32Array): void {
    const count = chosen.length;
    const { from, to } = this.#board;
    const beam = this.#beam;
    const candidates = this.#candidates;
    const rows = this.#rows;
    const limit = this.#limit;
    const parentRows = this.#parentRows;
    const inUse = this.#rowUse.fill(0);
    for (let i = 0; i < count; i++)
      inUse[(parentRows[i] = beam.link[candidates.link[chosen[i]!]!]!)] = 1;
    const layerStart = this.#layerStart + beam.count;
    for (let i = 0, free = 0; i < count; i++) {
      const candidate = chosen[i]!;
      const move = candidates.move[candidate]!;
      let row = parentRows[i]!;
      if (i + 1 < count && parentRows[i + 1] === row) {
        while (inUse[free]) free++;
        rows.copyWithin(free * limit, row * limit, (row + 1) * limit);
        row = free++;
      }
      rows[row * limit + to[move]!] = rows[row * limit + from[move]!]!;
      beam.link[i] = row;
      beam.move[i] = move;
      beam.score[i] = candidates.score[candidate]!;
      beam.hash0[i] = candidates.hash0[candidate]!;
      beam.hash1[i] = candidates.hash1[candidate]!;
      this.#history[layerStart + i] =
        8 * (this.#layerStart + candidates.link[candidate]!) + (move % 6);
    }
    beam.count = count;
    this.#layerStart = layerStart;
  }

  #movesTo({ hole }: State, index: number): number[] {
    const directions: number[] = [];
    for (; index; index = this.#history[index]! >> 3) directions.push(this.#history[index]! & 7);
    return directions.reverse().map((direction) => {
      const move = 6 * hole + direction;
      hole = this.#board.next[move]!;
      return move;
    });
  }
}
