import type { Task } from '../../task/task.js';
import type { Cell } from '../geometry.js';

export interface Stages {
  /** The cells in reverse order of filling: where the spaces end up comes first. */
  readonly order: readonly number[];
  /** How many cells are still open before each stage. The last stage takes all that are left. */
  readonly limits: readonly number[];
}

/**
 * Decides in which order the board is filled. A flower is an inner cell with its six neighbours,
 * and two or more joined flowers can reach every arrangement that the whole board can. So each stage
 * gives up the flower farthest from the goal, and fills the cells that no other flower covers.
 */
export function* planStages(layout: readonly Cell[], spaces: number): Task<never, Stages> {
  yield;
  const neighbours = layout.map((cell) => cell.neighbours);
  const cells = [...neighbours.keys()].reverse();
  const centres = cells.filter((cell) => !neighbours[cell]!.includes(-1));
  if (centres.length < 3) return { order: cells, limits: [cells.length] };

  const steps = new Map([[centres[0]!, 0]]);
  for (const [cell, step] of steps)
    for (const next of neighbours[cell]!)
      if (next >= 0 && !steps.has(next)) steps.set(next, step + 1);
  yield;
  centres.sort((a, b) => steps.get(a)! - steps.get(b)! || layout[b]!.x - layout[a]!.x);

  yield;
  const open = new Set(cells.slice(0, spaces));
  const limits = new Set<number>();
  for (const [index, centre] of centres.entries()) {
    for (const cell of [centre, ...neighbours[centre]!]) open.add(cell);
    if (index > 0) limits.add(open.size);
  }
  // The top of a board one cell wide is in no flower.
  for (const cell of cells) limits.add(open.add(cell).size);
  return { order: [...open], limits: [...limits].reverse() };
}
