import { noSolution, type Solution, type Solver } from '../../task/solver.js';
import type { Task } from '../../task/task.js';
import { DIRECTIONS } from '../blocks.js';
import type { SliderBoard, SliderMove, SliderPosition } from '../types.js';
import { cellsOf, isTile, manhattan, toLayout, type Layout, type Path } from './layout.js';
import { beam } from './search/beam.js';
import { bestFirst, type Outcome } from './search/best-first.js';
import { bothEnds, hasTwoEnds } from './search/both-ends.js';
import { toModel, type Model } from './search/model.js';
import { MB } from './search/space.js';
import { staged } from './tiles/staged.js';

type Answer = Solution<SliderMove>;

// Memory bounds each search, and with it the time that it takes.
const QUICK_BYTES = 6 * MB;
const GUESS_BYTES = 24 * MB;
const PROOF_BYTES = 96 * MB;

/** Beyond these sums of the tiles' distances from home, a search will not succeed. */
const PROVABLE_DISTANCE = 60;
const IMPROVABLE_DISTANCE = 600;

/** The shortest path so far, and what may be said of it. */
class Attempt {
  length = 2 ** 29;
  answer: Answer = noSolution('unknown');

  constructor(private readonly layout: Layout) {}

  get found(): boolean {
    return this.answer.status === 'solved';
  }

  /** Reports a path if it is the best yet. */
  *offer(path: Path | undefined): Task<Answer, void> {
    if (!path || path.length >= this.length) return;
    yield* this.keep(path, false);
    yield { best: this.answer };
  }

  /** Takes the outcome of an exact search for something shorter. True if that settles it. */
  *settle(outcome: Outcome): Task<Answer, boolean> {
    if (outcome === 'unknown') return false;
    if (outcome !== 'none') yield* this.keep(outcome, true);
    else this.answer = this.found ? { ...this.answer, optimal: true } : noSolution('unsolvable');
    return true;
  }

  private *keep(path: Path, optimal: boolean): Task<never, void> {
    // Equal moves are one object, as there may be a million.
    const made = new Array<SliderMove | undefined>(4 * this.layout.blocks.length);
    const moves = new Array<SliderMove>(path.length);
    for (let i = 0; i < path.length; i++) {
      if (i % 8192 === 0) yield;
      const move = path[i]!;
      moves[i] = made[move] ??= {
        block: this.layout.blocks[move >> 2]!.number,
        direction: DIRECTIONS[move & 3]!,
      };
    }
    this.length = path.length;
    this.answer = { status: 'solved', moves, optimal };
  }
}

function isSolved({ blocks, goal }: Layout): boolean {
  const placed = blocks.flatMap((block) => cellsOf(block).filter((c) => goal[c] === block.number));
  return placed.length === goal.filter(Boolean).length;
}

function tileDistance({ blocks, goal, stride }: Layout): number {
  const anchors = new Map(blocks.filter(isTile).map(({ number, anchor }) => [number, anchor]));
  return goal.reduce((sum, n, cell) => sum + manhattan(anchors.get(n) ?? cell, cell, stride), 0);
}

/** Ever wider beams, for as long as the next is likely to fit. */
function* improve(model: Model, attempt: Attempt): Task<Answer, void> {
  for (let width = 64; width <= 2 ** 14; width *= 4) {
    const { path, used } = yield* beam(model, GUESS_BYTES, width, attempt.length);
    yield* attempt.offer(path);
    if (used > (path ? 0.3 : 0.5)) break;
  }
}

function* search(layout: Layout, attempt: Attempt): Task<Answer, unknown> {
  const first = yield* staged(layout);
  if (first === 'none') return yield* attempt.settle(first);
  if (first !== 'unknown') yield* attempt.offer(first);

  const distance = attempt.found ? tileDistance(layout) : 0;
  if (distance > IMPROVABLE_DISTANCE) return;
  const model = yield* toModel(layout);
  if (!model) return yield* attempt.settle('none');

  const twoEnds = hasTwoEnds(model);
  function* prove(model: Model, bytes: number): Task<Answer, boolean> {
    // Distances say little where one move pushes many blocks, or big ones are in each other's way.
    const blind = model.mode === 2 || !model.blocks.every(isTile);
    if (twoEnds && blind && (yield* attempt.settle(yield* bothEnds(model, bytes)))) return true;
    if (twoEnds && blind && model.gaps < model.blocks.length && bytes > QUICK_BYTES) return false;
    return yield* attempt.settle(yield* bestFirst(model, bytes, { below: attempt.length }));
  }

  if (yield* prove(model, QUICK_BYTES)) return;
  yield* improve(model, attempt);
  if (!attempt.found) {
    const guess = yield* bestFirst(model, GUESS_BYTES, { greed: 8 });
    if (guess === 'none') return yield* attempt.settle(guess);
    if (guess !== 'unknown') yield* attempt.offer(guess);
  }
  if (distance <= PROVABLE_DISTANCE) yield* prove(model, PROOF_BYTES - model.distances.byteLength);
}

export const solve: Solver<SliderPosition, SliderMove, SliderBoard> = function* (board, position) {
  const layout = yield* toLayout(board, position);
  if (!layout) return noSolution('unsolvable');
  yield;
  if (isSolved(layout)) return { status: 'solved', moves: [], optimal: true };
  const attempt = new Attempt(layout);
  yield* search(layout, attempt);
  return attempt.answer;
};
