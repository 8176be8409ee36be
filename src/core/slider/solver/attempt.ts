import { noSolution, type Solution } from '../../task/solver.js';
import type { Task } from '../../task/task.js';
import { DIRECTIONS } from '../blocks.js';
import type { SliderMove } from '../types.js';
import type { Layout, Outcome, Path } from './layout.js';

export type Answer = Solution<SliderMove>;

/** The shortest path so far, and what may be said of it. */
export class Attempt {
  length = 2 ** 29;
  answer: Answer = noSolution('unknown');

  constructor(private readonly layout: Layout) {}

  get found(): boolean {
    return this.answer.status === 'solved';
  }

  /** Takes the outcome of a search for any path, and reports the best. True if there can be none. */
  *offer(outcome: Outcome): Task<Answer, boolean> {
    if (outcome === 'none') return yield* this.settle(outcome);
    if (outcome !== 'unknown' && outcome.length < this.length) {
      yield* this.keep(outcome, false);
      yield { best: this.answer };
    }
    return false;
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
