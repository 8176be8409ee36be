import type { Task } from './task.js';

export interface Solution<Move = unknown> {
  /** `unsolvable` is said only when proven; `unknown` means that time or memory ran out first. */
  status: 'solved' | 'unsolvable' | 'unknown';
  moves: Move[];
  /** Proven shortest. */
  optimal: boolean;
}

/**
 * The `solve` export of a kind's `solver/index.ts`. It reports a good solution as `best` early,
 * and returns once it has a proof or no prospect of one.
 */
export type Solver<Position = unknown, Move = unknown, Board = unknown> = (
  board: Board,
  position: Position,
) => Task<Solution<Move>>;

export const noSolution = (status: 'unsolvable' | 'unknown'): Solution<never> => ({
  status,
  moves: [],
  optimal: false,
});
