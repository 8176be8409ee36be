import type { Task } from '../../task/task.js';
import { Beam } from './beam.js';
import { copyState, isEmpty, play, type Board, type State } from './board.js';
import type { Perimeter } from './perimeter.js';
import { isFreeWithin, placeStage } from './place.js';
import { evenScoring, focusedScoring, type Scoring } from './scoring.js';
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
  const beam = new Beam(board, perimeter, width);
  const state = copyState(start);
  const path: number[] = [];
  function* follow(scoring: Scoring): Task<never, void> {
    for (const move of yield* beam.run(state, scoring)) {
      play(board, state, move);
      path.push(move);
    }
  }
  yield* follow(evenScoring(board.size));
  for (const [stage, limit] of board.limits.entries()) {
    if (isPlaced(board, state, stage)) continue;
    yield* follow(focusedScoring(limit));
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
