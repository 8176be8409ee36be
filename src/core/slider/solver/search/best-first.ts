import type { Task } from '../../../task/task.js';
import type { Outcome } from '../layout.js';
import type { Model } from './model.js';
import { explore, NONE, type Space } from './space.js';

/** The depth of a node to which a shorter way has been found. */
const REPLACED = -1;

/** A* with a stack of nodes for each estimated length. */
class BestFirst {
  solved = NONE;
  waiting = 0;
  private heads = new Int32Array(256).fill(NONE);
  private lowest = 0;

  constructor(
    private readonly space: Space,
    private readonly pushes: boolean,
    private readonly greed: number,
    private readonly below: number,
  ) {}

  enqueue(node: number, estimate: number): void {
    if (estimate >= this.heads.length) {
      const heads = new Int32Array(2 * estimate).fill(NONE);
      heads.set(this.heads);
      this.heads = heads;
    }
    this.space.links[node] = this.heads[estimate]!;
    this.heads[estimate] = node;
    if (estimate < this.lowest) this.lowest = estimate;
    this.waiting++;
  }

  run(): void {
    const { space } = this;
    while (this.waiting && this.solved === NONE && !space.tired) {
      while (this.heads[this.lowest] === NONE) this.lowest++;
      const node = this.heads[this.lowest]!;
      this.heads[this.lowest] = space.links[node]!;
      this.waiting--;
      if (space.depths[node] !== REPLACED) this.expand(node);
    }
  }

  private expand(node: number): void {
    const { space, greed } = this;
    const { cursor, depths } = space;
    const depth = depths[node]! + 1;
    for (let i = 0, moves = space.open(node); i < moves; i++) {
      if (!cursor.aim(cursor.moves[i]!)) continue;
      const known = space.find();
      if (known !== NONE) {
        if (greed > 1 || depths[known]! <= depth) continue;
        depths[known] = REPLACED;
      }
      const next = space.add(node, depth);
      const least = this.pushes
        ? cursor.farthest(space.anchors, next * space.blocks)
        : cursor.distance;
      if (depth + least >= this.below) continue;
      // Every estimate is at least 1, so nothing still waiting can do better.
      if (!least) this.solved = next;
      this.enqueue(next, depth + (greed > 1 ? greed * cursor.distance : least));
    }
  }
}

/**
 * Looks for a path of fewer than `below` moves: a shortest one, unless `greed` is above 1.
 * A greedy search proves `none` only if it has no bound.
 */
export function bestFirst(
  model: Model,
  bytes: number,
  { greed = 1, below = 2 ** 29 } = {},
): Task<never, Outcome> {
  return explore(model, bytes, function* (space) {
    const search = new BestFirst(space, model.mode === 2, greed, below);
    search.enqueue(0, 0);
    for (;;) {
      search.run();
      if (search.solved !== NONE) return yield* space.trace(space.lineage(search.solved).reverse());
      if (!search.waiting) return 'none';
      if (!(yield* space.rest())) return 'unknown';
    }
  });
}
