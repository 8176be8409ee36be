import { noSolution, type Solution, type Solver } from '../../task/solver.js';
import { isSolved } from '../position.js';
import { isSolvable } from '../solvable.js';
import type { HexDirection, HexMove, HexPosition, HexShape } from '../types.js';
import { createBoard, stateOf, type Board } from './board.js';
import { solveByBeam } from './guided.js';
import { Perimeter } from './perimeter.js';
import { Proof } from './proof.js';
import { solveInStages } from './staged.js';

const MOVES = [0, 1, 2, 3, 4, 5].map((direction) =>
  Object.freeze({ direction: direction as HexDirection }),
);

let cache: { key: string; board: Board; perimeter: Perimeter } | undefined;

/** Only the last shape's tables are kept, as a reader asks for hints on one board. */
function tablesFor(shape: HexShape): { board: Board; perimeter: Perimeter } {
  const key = [shape.sizeX, shape.sizeY, shape.corners].join();
  if (cache?.key !== key) {
    const board = createBoard(shape);
    cache = { key, board, perimeter: new Perimeter(board) };
  }
  return cache;
}

const solution = (path: readonly number[], optimal: boolean): Solution<HexMove> => ({
  status: 'solved',
  moves: path.map((move) => MOVES[move % 6]!),
  optimal,
});

export const solve: Solver<HexPosition, HexMove, null> = function* (_, position) {
  if (!isSolvable(position)) return noSolution('unsolvable');
  if (isSolved(position)) return solution([], true);
  const { board, perimeter } = tablesFor(position);
  const start = stateOf(board, position);
  const proof = new Proof(board, start, perimeter);
  yield* proof.run(Infinity, 1e6);
  if (proof.path) return solution(proof.path, true);
  let best = yield* solveInStages(board, start);
  yield { best: solution(best, false) };
  yield* perimeter.grow();
  const path = yield* solveByBeam(board, start, perimeter, Math.ceil(2e6 / best.length));
  if (path.length < best.length) best = path;
  yield { best: solution(best, false) };
  yield* proof.run(best.length, 2e7);
  return solution(proof.path ?? best, !!proof.path || proof.bound >= best.length);
};
