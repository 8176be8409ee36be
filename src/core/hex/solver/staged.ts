import type { Task } from '../../task/task.js';
import { copyState, play, sumOverTiles, type Board, type State } from './board.js';
import { placeStage } from './place.js';

/** The plain solution, stage by stage. It is always found, and quickly. */
export function* solveInStages(board: Board, start: State): Task<never, number[]> {
  const state = copyState(start);
  const path: number[] = [];
  for (const stage of board.limits.keys()) {
    yield* placeStage(board, state, stage, path);
    yield;
  }
  return yield* tidy(board, start, path);
}

/** Joins moves of one tile within a triangle or there and back, and ends where the board is first solved. */
export function* tidy(board: Board, start: State, path: readonly number[]): Task<never, number[]> {
  const { from, to } = board;
  const state = copyState(start);
  const kept: number[] = [];
  let misplaced = sumOverTiles(board, state, (tile, cell) => Number(tile !== cell));
  for (let i = 0; misplaced > 0; i++) {
    const move = path[i]!;
    const tile = state.tiles[from[move]!];
    misplaced += Number(tile === from[move]) - Number(tile === to[move]);
    play(board, state, move);
    const last = kept.at(-1);
    if (last === undefined || to[last] !== from[move]) kept.push(move);
    else if (from[last] === to[move]) kept.pop();
    else {
      let direct = last - (last % 6);
      while (from[direct] !== from[last] || to[direct] !== to[move]) direct++;
      kept[kept.length - 1] = direct;
    }
    if (i % 16384 === 0) yield;
  }
  return kept;
}
