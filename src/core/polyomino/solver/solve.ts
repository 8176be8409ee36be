import { noSolution, type Solution, type Solver } from '../../task/solver.js';
import type { PolyominoBoard, PolyominoMove, PolyominoPosition } from '../types.js';
import { anyPlan, improve } from './dead-end.js';
import { within } from './find-tiling.js';
import { Layout } from './layout.js';
import { writeMoves } from './moves.js';
import { areasAgree } from './obstacle.js';

/** In slices: how long the reader's pieces are trusted before lifting some is considered too. */
const TRUST = 800;
/** In slices: how long a plan that lifts pieces is improved. */
const PATIENCE = 6000;

export const solve: Solver<PolyominoPosition, PolyominoMove, PolyominoBoard> = function* (
  board,
  position,
) {
  if (board.freestyle || !areasAgree(board)) return noSolution('unsolvable');
  const layout = yield* Layout.of(board, position);
  const asItLies = layout.complete([]);
  let tiles = yield* within(layout.placed.length ? TRUST : Infinity, asItLies);
  if (tiles === null && !layout.placed.length) return noSolution('unsolvable');

  let best: Solution<PolyominoMove> | undefined;
  const rescue = (function* () {
    const plan = yield* anyPlan(layout);
    if (!plan) return;
    yield { best: plan };
    yield* improve(layout, plan);
  })();
  // Until the position is proven a dead end, the search for its completion has every other turn.
  for (let patience = PATIENCE; !tiles && patience; patience -= best ? 1 : 0) {
    const step = rescue.next();
    if (step.done && (!best || tiles === null)) break;
    const plan = step.value?.best;
    if (plan) best = yield* writeMoves(board, layout, plan);
    if (plan && !plan.lifted.length) return best!;
    yield { best };
    if (tiles === undefined) tiles = yield* within(1, asItLies);
  }
  if (tiles) return yield* writeMoves(board, layout, { lifted: [], tiles });
  return best ?? noSolution('unsolvable');
};
