import type { Task } from '../../../task/task.js';
import type { Outcome } from '../layout.js';
import type { Guide } from './guide.js';
import { explore, NONE, type Space } from './space.js';

/** A beam that comes no nearer for so many layers is lost. */
const PATIENCE = 60;

/** Stores the new successors of a node with their distances. Gives a solved one, if there is one. */
function expand(space: Space, guide: Guide, node: number): number {
  const { cursor, links: distances, depths: conflicts } = space;
  for (let i = 0, moves = space.open(node); i < moves; i++) {
    if (!cursor.aim(cursor.moves[i]!) || space.find() !== NONE) continue;
    const next = space.add(node, conflicts[node]! + guide.conflictChange(cursor));
    distances[next] = cursor.distance + conflicts[next]!;
    if (!cursor.distance) return next;
  }
  return NONE;
}

/** The `width` nodes, of those from `from` on, whose blocks are nearest to home. */
function nearest({ links: distances, count }: Space, from: number, width: number): number[] {
  let [least, most] = [Infinity, 0];
  for (let node = from; node < count; node++) {
    least = Math.min(least, distances[node]!);
    most = Math.max(most, distances[node]!);
  }
  const tally = new Int32Array(Math.max(0, most - least + 1));
  for (let node = from; node < count; node++) tally[distances[node]! - least]!++;
  let [cut, ties] = [least, width];
  while (cut < most && ties > tally[cut - least]!) ties -= tally[cut++ - least]!;
  const kept = [];
  for (let node = from; node < count; node++) {
    if (distances[node]! < cut || (distances[node] === cut && ties-- > 0)) kept.push(node);
  }
  return kept;
}

/**
 * Breadth first, keeping only the most promising positions of each layer. Gives a path of fewer
 * than `below` moves if it finds one, and the share of its memory that it used.
 */
export function* beam(
  guide: Guide,
  bytes: number,
  width: number,
  below: number,
): Task<never, { outcome: Outcome; used: number }> {
  let used = 1;
  const outcome = yield* explore(guide.model, bytes, function* (space) {
    let [record, recordDepth] = [Infinity, 0];
    for (let layer = [0], depth = 1; layer.length && depth < below; depth++) {
      const from = space.count;
      used = from / space.limit;
      for (const node of layer) {
        if (space.tired && !(yield* space.rest())) return 'unknown';
        const solved = expand(space, guide, node);
        if (solved !== NONE) return yield* space.trace(space.lineage(solved).reverse());
      }
      layer = nearest(space, from, width);
      for (const node of layer) {
        if (space.links[node]! < record) [record, recordDepth] = [space.links[node]!, depth];
      }
      if (depth - recordDepth > PATIENCE) break;
    }
    return 'unknown';
  });
  return { outcome, used };
}
