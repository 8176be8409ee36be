import type { Point } from '../../core/game/puzzle.js';

/** In squares, from the top left of the board. */
export type Box = readonly [x: number, y: number, width: number, height: number];

export function boxAround(cells: readonly Point[]): Box {
  const xs = cells.map(([x]) => x);
  const left = Math.min(...xs);
  const top = cells[0]![1];
  return [left, top, Math.max(...xs) - left + 1, cells.at(-1)![1] - top + 1];
}

/** The style that lays one box within another. */
export const within = ([x, y, width, height]: Box, [left, top, across, down]: Box): string =>
  `left:${((x - left) / across) * 100}%;top:${((y - top) / down) * 100}%;` +
  `width:${(width / across) * 100}%;height:${(height / down) * 100}%;`;
