import type { Task } from '../../../task/task.js';
import { isTile, type Layout, type Outcome } from '../layout.js';
import { bestFirst } from '../search/best-first.js';
import { toModel } from '../search/model.js';
import { Mover } from '../search/mover.js';
import { staged } from './staged.js';

/** Takes the larger blocks home as if all tiles were alike, then sorts the tiles round them. */
export function* bigBlocksFirst(layout: Layout, bytes: number): Task<never, Outcome> {
  const { blocks, goal, mode } = layout;
  const named = new Set(goal);
  if (mode === 1 || !blocks.some((block) => isTile(block) && named.has(block.number)))
    return 'unknown';
  const model = yield* toModel(layout, isTile);
  const cells = goal.length;
  const isAway = (anchor: number, i: number): boolean =>
    model!.distances[model!.kinds[i]! * cells + anchor]! > 0;
  if (!model || !blocks.some(({ anchor }, i) => isAway(anchor, i))) return 'unknown';
  const first = yield* bestFirst(model, bytes, { greed: 4 });
  // If the larger blocks can never be at home, there is no solution.
  if (typeof first === 'string') return first;

  const mover = new Mover(layout);
  blocks.forEach(({ anchor }, block) => mover.put(block, anchor));
  for (const move of first) {
    mover.tryMove(move);
    const moved = mover.moved.subarray(0, mover.movedCount);
    for (const block of moved) mover.lift(block);
    for (const block of moved) mover.put(block, mover.at[block]! + mover.shift);
    yield;
  }
  const rest = yield* staged({
    ...layout,
    blocks: blocks.map((block, i) => ({ ...block, anchor: mover.at[i]! })),
  });
  return typeof rest === 'string' ? 'unknown' : first.concat(rest);
}
