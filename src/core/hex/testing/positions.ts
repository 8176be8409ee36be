import { DIRECTIONS } from '../geometry.js';
import { solvedPosition } from '../position.js';
import { apply } from '../rules.js';

export const shape = (sizeX, sizeY, corners) => ({ sizeX, sizeY, corners });

/** The tiles with both spaces as 0, as it does not matter which is which. */
export const unlabelled = (tiles) => tiles.map((tile) => Math.max(tile, 0));
export const keyOf = (position) => unlabelled(position.tiles).join();

/** The key of every position that moves can reach from the solved one. */
export function reachable(board) {
  const start = solvedPosition(board);
  const found = new Map([[keyOf(start), start]]);
  for (const position of found.values()) {
    for (const direction of DIRECTIONS) {
      const next = apply(position, { direction });
      if (next && !found.has(keyOf(next))) found.set(keyOf(next), next);
    }
  }
  return new Set(found.keys());
}

export function* permutations(items) {
  if (items.length < 2) return yield items;
  for (const [index, item] of items.entries()) {
    for (const rest of permutations(items.toSpliced(index, 1))) yield [item, ...rest];
  }
}
