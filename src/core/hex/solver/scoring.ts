import type { Board } from './board.js';
import { tabulateOffsets } from './distance.js';

/** A position's score is the sum over its tiles of weight times the cost of the offset from home. */
export interface Scoring {
  readonly weights: Float64Array;
  readonly costs: Int32Array;
}
export const P = { power: 1.5, slope: 1, misplaced: 0, patience: 30, curve: 1 };

export function createScoring({ size }: Board): Scoring {
  return {
    weights: Float64Array.from(
      { length: size },
      (_, tile) => 1 + P.slope * (tile / size) ** P.curve,
    ),
    costs: tabulateOffsets(
      (dx, dy) =>
        256 * (((dx * dx + 3 * dy * dy) / 4) ** (P.power / 2) + (dx + dy ? P.misplaced : 0)),
    ),
  };
}
