import type { Task } from '../../task/task.js';
import { Beam } from './beam.js';
import { copyState, isEmpty, play, type Board, type State } from './board.js';
import type { Perimeter } from './perimeter.js';
import { isFreeWithin, placeStage } from './place.js';
import { createScoring, P } from './scoring.js';
import { tidy } from './staged.js';

/**
 * A short solution. The beam brings all tiles nearer home at once; whenever it stalls, the next
 * stage is placed and closed, so the search always comes to an end.
 */
export function* solveByBeam(
  board: Board,
  start: State,
  perimeter: Perimeter,
  width: number,
): Task<never, number[]> {
  const beam = new Beam(board, perimeter, createScoring(board), width);
  const state = copyState(start);
  const path: number[] = [];
  for (const [stage, limit] of board.limits.entries()) {
    if (isPlaced(board, state, stage)) continue;
    for (const move of yield* beam.run(state, limit, P.patience)) {
      play(board, state, move);
      path.push(move);
    }
    yield* placeStage(board, state, stage, path);
    yield;
  }
  return yield* tidy(board, start, path);
}

function isPlaced(board: Board, { tiles, hole }: State, stage: number): boolean {
  const first = board.limits[stage + 1] ?? board.spaces;
  for (let cell = first; cell < board.limits[stage]!; cell++)
    if (tiles[cell] !== cell || isEmpty(board, hole, cell)) return false;
  return first === board.spaces || isFreeWithin(board, hole, first);
}
