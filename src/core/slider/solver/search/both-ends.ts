import type { Task } from '../../../task/task.js';
import type { Outcome } from '../layout.js';
import type { Model } from './model.js';
import { explore, NONE, type Space } from './space.js';

/** There is one solved position, and every move can be taken back by a move. */
export const hasTwoEnds = ({ target, mode, gaps }: Model): boolean =>
  !!target && (mode === 0 || gaps === 1);

/** Adds the new successors of a node to its side. Gives a node of the other side, if it meets one. */
function expand(space: Space, node: number): number {
  const { cursor, links: sides } = space;
  for (let i = 0, moves = space.open(node); i < moves; i++) {
    if (!cursor.aim(cursor.moves[i]!)) continue;
    const known = space.find();
    if (known === NONE) sides[space.add(node, 0)] = sides[node]!;
    else if (sides[known] !== sides[node]) return known;
  }
  return NONE;
}

/** A shortest path, breadth first from the start and from the goal until the two meet. */
export function bothEnds(model: Model, bytes: number): Task<never, Outcome> {
  return explore(model, bytes, function* (space) {
    space.links[0] = 0;
    space.cursor.load(Uint16Array.from(model.target!), 0);
    space.links[space.addRoot()] = 1;
    // The newest layer of each side is a run of consecutive nodes.
    const layers = [0, 1].map((root) => ({ from: root, size: 1 }));
    for (;;) {
      const side = layers[0]!.size <= layers[1]!.size ? 0 : 1;
      const { from, size } = layers[side]!;
      if (!size) return 'none';
      const next = space.count;
      for (let node = from; node < from + size; node++) {
        if (space.tired && !(yield* space.rest())) return 'unknown';
        const met = expand(space, node);
        if (met === NONE) continue;
        const [near, far] = side ? [met, node] : [node, met];
        return yield* space.trace(space.lineage(near).reverse().concat(space.lineage(far)));
      }
      layers[side] = { from: next, size: space.count - next };
    }
  });
}
