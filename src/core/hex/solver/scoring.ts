import { tabulateOffsets } from './distance.js';

// The numbers here were tuned on shuffles of sizes 3 to 12; the lengths hardly depend on small changes.

/** What a tile that is one step from home adds to the score. */
const UNIT = 256;
/** About the square of the straight distance, so that stragglers are fetched first. */
export const COSTS = tabulateOffsets((dx, dy) => UNIT * ((dx * dx + 3 * dy * dy) / 4) ** 1.1);
/** How many tiles ahead the extra weight of the next one falls to about a third. */
const FOCUS_SPAN = 5;

/** A position's score is the sum over its tiles of weight times the cost of the offset from home. */
export interface Scoring {
  /** By tile, for those of the open cells. */
  readonly weights: Float64Array;
  /** What each move must gain to count as progress. */
  readonly toll: number;
  /** After how many moves without progress to give up. */
  readonly patience: number;
}

/** A beam can untangle a small region at leisure; in a large one it must be kept to its task. */
const urgency = (limit: number): number => Math.min(8, (limit / 90) ** 3);

/** For the opening, which brings all tiles near their homes. */
export const evenScoring = (limit: number): Scoring => ({
  weights: new Float64Array(limit).fill(1),
  toll: UNIT * urgency(limit),
  patience: 60,
});

/** Favours the tiles whose cells are the next to be closed. */
export function focusedScoring(limit: number): Scoring {
  const { weights, toll } = evenScoring(limit);
  const focus = Math.min(30, 10 * urgency(limit));
  for (let ahead = 0; ahead < Math.min(limit, 10 * FOCUS_SPAN); ahead++)
    weights[limit - 1 - ahead]! += focus * Math.exp(-ahead / FOCUS_SPAN);
  return { weights, toll, patience: 30 };
}
