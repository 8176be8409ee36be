import type { Point } from '../game/puzzle.js';
import { STEPS } from './blocks.js';

/** The first cell of each part of a block whose cells do not all touch. */
export function partsOf(cells: readonly Point[]): Point[] {
  const left = new Set(cells.map(String));
  return cells.filter((first) => {
    const part = left.delete(`${first}`) ? [first] : [];
    for (const [x, y] of part) {
      for (const [dx, dy] of Object.values(STEPS)) {
        if (left.delete(`${x + dx},${y + dy}`)) part.push([x + dx, y + dy]);
      }
    }
    return part.length;
  });
}
