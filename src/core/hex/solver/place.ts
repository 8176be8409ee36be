import type { Task } from '../../task/task.js';
import { isEmpty, play, type Board, type State } from './board.js';
import { distance } from './distance.js';

/** To bring the tiles from `first` up to `end` home, or within `reach` of it, using cells below `limit`. */
interface Errand {
  readonly first: number;
  readonly end: number;
  readonly limit: number;
  readonly reach: number;
}

/** Fills the cells of one stage. Changes `state`, and appends the moves to `path`. */
export function* placeStage(
  board: Board,
  state: State,
  stage: number,
  path: number[],
): Task<never, void> {
  const limit = board.limits[stage]!;
  const first = board.limits[stage + 1] ?? board.spaces;
  const errands: Errand[] = [];
  // Tiles that must go in together are fetched one by one, which keeps their joint search local.
  if (first > board.spaces && limit - first > 1)
    for (let tile = limit - 1; tile >= first; tile--)
      errands.push({ first: tile, end: tile + 1, limit, reach: 1 });
  errands.push({ first, end: limit, limit, reach: 0 });
  for (const errand of errands)
    for (const move of yield* search(board, state, errand)) {
      play(board, state, move);
      path.push(move);
    }
}

/** Whether a hole lies within the cells below `limit`, and not in a dead end of them. */
export function isFreeWithin({ holeCells, from }: Board, hole: number, limit: number): boolean {
  if (holeCells[2 * hole]! >= limit) return false;
  for (let move = 6 * hole; move < 6 * hole + 6; move++) if (from[move]! < limit) return true;
  return false;
}

/** Weighted A* over the hole and the cells of the errand's tiles; all other tiles count as alike. */
function* search(
  board: Board,
  state: State,
  { first, end, limit, reach }: Errand,
): Task<never, number[]> {
  const { from, to, next, holeCells, spot, spaces } = board;
  const count = end - first;
  const holes = holeCells.length / 2;
  const stepCost = spaces === 2 ? 12 : 6;
  const cells = new Int32Array(count);
  for (let cell = 0; cell < limit; cell++) {
    const tile = state.tiles[cell]!;
    if (tile >= first && tile < end && !isEmpty(board, state.hole, cell))
      cells[tile - first] = cell;
  }

  const seen = new Set<number>();
  const queue: (Node | undefined)[] = [];
  let lowest = Infinity;

  /** Queues the node that `move` leads to from the tiles at `cells`. */
  function visit(parent: Node | undefined, move: number, hole: number): void {
    let key = 0;
    let left = 0;
    let nearest = 0xff;
    for (let i = 0; i < count; i++) {
      const cell = parent && cells[i] === from[move] ? to[move]! : cells[i]!;
      key = key * limit + cell;
      const away = distance(spot, cell, first + i) - reach;
      if (away <= 0) continue;
      left += away;
      nearest = Math.min(
        nearest,
        distance(spot, cell, holeCells[2 * hole]!) + distance(spot, cell, holeCells[2 * hole + 1]!),
      );
    }
    key = key * holes + hole;
    if (seen.has(key)) return;
    seen.add(key);
    const depth = parent ? parent.depth + 1 : 0;
    const estimate = depth + (left && left * stepCost + nearest * spaces);
    while (queue.length <= estimate) queue.push(undefined);
    queue[estimate] = { key, hole, move, depth, left, parent, below: queue[estimate] };
    lowest = Math.min(lowest, estimate);
  }

  visit(undefined, 0, state.hole);
  for (let work = 1; ; work++) {
    while (lowest < queue.length && !queue[lowest]) lowest++;
    const node = queue[lowest];
    if (!node) throw new Error('A stage has no solution');
    queue[lowest] = node.below;
    const { hole } = node;
    if (!node.left && (reach || first === spaces || isFreeWithin(board, hole, first)))
      return movesTo(node);
    for (let i = count, rest = (node.key - hole) / holes; i--;) {
      const higher = Math.floor(rest / limit);
      cells[i] = rest - higher * limit;
      rest = higher;
    }
    for (let move = 6 * hole; move < 6 * hole + 6; move++)
      if (from[move]! < limit) visit(node, move, next[move]!);
    if (work % 256 === 0) yield;
  }
}

interface Node {
  /** The tiles' cells and the hole, as the digits of one number. */
  readonly key: number;
  readonly hole: number;
  readonly move: number;
  readonly depth: number;
  /** The steps that the tiles have yet to go. */
  readonly left: number;
  readonly parent: Node | undefined;
  /** The next in the queue with the same estimate. */
  readonly below: Node | undefined;
}

function movesTo(last: Node): number[] {
  const moves: number[] = [];
  for (let node = last; node.parent; node = node.parent) moves.push(node.move);
  return moves.reverse();
}
