import { noSolution, type Solution, type Solver } from '../../task/solver.js';
import type { Task } from '../../task/task.js';
import { DIRECTIONS } from '../geometry.js';
import { isSolved } from '../position.js';
import { isSolvable } from '../solvable.js';
import type { HexMove, HexPosition, HexShape } from '../types.js';
import { createBoard, stateOf, type Board } from './board.js';
import { solveByBeam } from './guided.js';
import { Perimeter } from './perimeter.js';
import { Proof } from './proof.js';
import { solveInStages } from './staged.js';

// Effort is counted in positions, never in time, so that no result depends on the machine.
const GLANCE = 2e5;
const EARLY_PROOF = 1e6;
const LAST_PROOF = 6e7;
/** The effort of each beam: its width times the length of the staged solution. */
const BEAMS = [3e5, 1.5e6, 7e6];
/** A narrower beam does not beat the stages; a wider one cannot pause often enough. */
const [MIN_WIDTH, MAX_WIDTH] = [24, 10_000];

const MOVES = DIRECTIONS.map((direction): HexMove => Object.freeze({ direction }));

interface Tables {
  readonly key: string;
  readonly board: Board;
  readonly perimeter: Perimeter;
}

let cache: Tables | undefined;

/** Only the last shape's tables are kept, as a reader asks for hints on one board. */
function* tablesFor(shape: HexShape): Task<never, Tables> {
  const key = [shape.sizeX, shape.sizeY, shape.corners].join();
  if (cache?.key === key) return cache;
  const board = yield* createBoard(shape);
  return (cache = { key, board, perimeter: new Perimeter(board) });
}

function* solution(path: readonly number[], optimal: boolean): Task<never, Solution<HexMove>> {
  const moves = new Array<HexMove>(path.length);
  for (let i = 0; i < path.length; i++) {
    moves[i] = MOVES[path[i]! % 6]!;
    if (i % 32768 === 32767) yield;
  }
  return { status: 'solved', moves, optimal };
}

export const solve: Solver<HexPosition, HexMove, null> = function* (_, position) {
  if (isSolved(position)) return yield* solution([], true);
  if (!isSolvable(position)) return noSolution('unsolvable');
  const { board, perimeter } = yield* tablesFor(position);
  const start = stateOf(board, position);

  // This settles positions close to the goal, and every single row, before any table is built.
  const proof = new Proof(board, start, perimeter);
  yield* proof.run(Infinity, GLANCE);
  if (proof.path) return yield* solution(proof.path, true);

  let best = yield* solveInStages(board, start);
  yield { best: yield* solution(best, false), progress: 0.1 };
  yield* perimeter.grow();
  // A board of one stage is small enough for its proof to be certain to end.
  yield* proof.run(best.length, board.limits.length > 1 ? EARLY_PROOF : Infinity);

  const widths = new Set(
    BEAMS.map((effort) => Math.min(MAX_WIDTH, Math.floor(effort / best.length))),
  );
  for (const [index, width] of [...widths].entries()) {
    if (proof.settles(best.length) || width < MIN_WIDTH) continue;
    const path = yield* solveByBeam(board, start, perimeter, width);
    if (path.length < best.length) yield { best: yield* solution((best = path), false) };
    yield { progress: 0.2 * 2 ** index };
  }

  for (
    let left = LAST_PROOF;
    !proof.settles(best.length) && proof.isWithinReach(best.length, left);
    left -= GLANCE
  ) {
    yield* proof.run(best.length, GLANCE);
    yield { progress: 1 - (0.2 * left) / LAST_PROOF };
  }
  return yield* solution(proof.path ?? best, proof.settles(best.length));
};
