import { noSolution, type Solver } from '../../task/solver.js';
import type { Task } from '../../task/task.js';
import type { SliderBoard, SliderMove, SliderPosition } from '../types.js';
import { Attempt, type Answer } from './attempt.js';
import { cellsOf, isTile, manhattan, toLayout, type Layout } from './layout.js';
import { Deepening, suitsPatterns } from './patterns/deepening.js';
import { beam } from './search/beam.js';
import { Guide } from './search/guide.js';
import { bestFirst } from './search/best-first.js';
import { bothEnds, hasTwoEnds } from './search/both-ends.js';
import { toModel, type Model } from './search/model.js';
import { MB, MOST_BYTES } from './search/memory.js';
import { bigBlocksFirst } from './tiles/big-blocks-first.js';
import { staged } from './tiles/staged.js';

// Memory bounds each search, and with it the time that it takes.
const GLANCE_BYTES = MB / 4;
const QUICK_BYTES = 6 * MB;
const GUESS_BYTES = 24 * MB;

// Beyond these sums of the tiles' distances from home, a search will not succeed.
const NEAR_DISTANCE = 16;
const PROVABLE_DISTANCE = 60;
const PATTERN_DISTANCE = 80;
const IMPROVABLE_DISTANCE = 600;

/** Moves that IDA* tries before a beam makes sure of a good answer, and at most. */
const QUICK_EFFORT = 1e7;
const MOST_EFFORT = 2e8;
/** How many times as long IDA* takes, roughly, for one move more. */
const GROWTH = 2.4;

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
  // With a solution in hand and no proof to come, all the effort can go here.
  const bytes = attempt.found && tileDistance(model) > PROVABLE_DISTANCE ? MOST_BYTES : GUESS_BYTES;
  const guide = yield* Guide.of(model);
  for (let width = 64; width <= 2 ** 14; width *= 4) {
    const { outcome, used } = yield* beam(guide, bytes, width, attempt.length);
    yield* attempt.offer(outcome);
    if (used > 0.4) break;
  }
}

/** An exact search. True if it settles the matter. */
function* prove(model: Model, attempt: Attempt, bytes: number): Task<Answer, boolean> {
  // Distances say little where one move pushes many blocks, or big ones are in each other's way.
  const blind = model.mode === 2 || !model.blocks.every(isTile);
  if (blind && hasTwoEnds(model) && model.gaps < model.blocks.length) {
    return yield* attempt.settle(yield* bothEnds(model, bytes));
  }
  return yield* attempt.settle(yield* bestFirst(model, bytes, { below: attempt.length }));
}

/** The 15 puzzle and its relatives, once a first solution is known. */
function* searchPatterns(layout: Layout, attempt: Attempt): Task<Answer, void> {
  const distance = tileDistance(layout);
  const model = (yield* toModel(layout))!;
  if (distance <= NEAR_DISTANCE && (yield* prove(model, attempt, GLANCE_BYTES))) return;
  const deepening = new Deepening(layout);
  const small = layout.blocks.length < 16;
  const quickly = (): boolean => deepening.effort < QUICK_EFFORT;
  if (small && (yield* attempt.settle(yield* deepening.search(attempt.length, quickly)))) return;
  yield* improve(model, attempt);
  if (distance > PATTERN_DISTANCE) return;
  // The shortest solution is seldom much shorter than a beam's.
  const promising = (): boolean =>
    small ||
    deepening.effort * GROWTH ** Math.max(0, 0.92 * attempt.length - deepening.least) < MOST_EFFORT;
  yield* attempt.settle(yield* deepening.search(attempt.length, promising));
}

function* search(layout: Layout, attempt: Attempt): Task<Answer, unknown> {
  if (yield* attempt.offer(yield* staged(layout))) return;
  if (attempt.found && suitsPatterns(layout)) return yield* searchPatterns(layout, attempt);

  const distance = attempt.found ? tileDistance(layout) : 0;
  if (distance > IMPROVABLE_DISTANCE) return;
  const model = yield* toModel(layout);
  if (!model) return yield* attempt.settle('none');
  if (yield* prove(model, attempt, QUICK_BYTES)) return;
  if (!attempt.found && (yield* attempt.offer(yield* bigBlocksFirst(layout, GUESS_BYTES)))) return;
  yield* improve(model, attempt);
  const greedy = bestFirst(model, GUESS_BYTES, { greed: 8 });
  if (!attempt.found && (yield* attempt.offer(yield* greedy))) return;
  if (distance > PROVABLE_DISTANCE) return;
  yield* prove(model, attempt, MOST_BYTES - model.distances.byteLength);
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
