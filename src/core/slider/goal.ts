import type { Point } from '../game/puzzle.js';
import { FIXED } from './blocks.js';
import type { Grid } from './types.js';

/** Where a block's first cell may lie so that the block covers its goal cells, on the board and off fixed squares. */
export function goalPlaces(grid: Grid, shape: readonly Point[], named: readonly Point[]): Point[] {
  const [left, top] = shape[0]!;
  const block = grid[top]![left];
  const [goalX, goalY] = named[0]!;
  return shape.flatMap(([ownX, ownY]): Point[] => {
    const dx = goalX - ownX;
    const dy = goalY - ownY;
    const fits =
      named.every(([x, y]) => grid[y - dy]?.[x - dx] === block) &&
      shape.every(([x, y]) => (grid[y + dy]?.[x + dx] ?? FIXED) !== FIXED);
    return fits ? [[left + dx, top + dy]] : [];
  });
}
