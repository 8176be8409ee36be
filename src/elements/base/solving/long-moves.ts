// A message of half a million objects would hold up the page while it is unpacked.
import type { Solution } from '../../../core/task/solver.js';
import type { Reply } from './protocol.js';

const LONG = 1000;

/** A job's result as a reply. A long solution sends each different move once, and their order. */
export function packResult(id: number, result: unknown): Reply {
  const { moves = [] } = (result ?? {}) as Partial<Solution>;
  if (moves.length < LONG) return { id, result };
  const different: unknown[] = [];
  const indices = new Map<string, number>();
  const order = Uint32Array.from(moves, (move) => {
    const key = JSON.stringify(move);
    if (!indices.has(key)) indices.set(key, different.push(move) - 1);
    return indices.get(key)!;
  });
  return { id, result: { ...(result as Solution), moves: different }, order };
}

export function unpackResult({ result, order }: Reply): unknown {
  if (!order) return result;
  const different = (result as Solution).moves;
  const moves = new Array<unknown>(order.length);
  for (let i = 0; i < order.length; i++) moves[i] = different[order[i]!];
  return { ...(result as Solution), moves };
}
