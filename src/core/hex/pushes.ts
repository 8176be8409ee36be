import { cellsOf, DIRECTIONS } from './geometry.js';
import { slideOf } from './position.js';
import type { HexDirection, HexPosition } from './types.js';

/** One gesture on a tile: one move in `direction` for each tile of the run. */
export interface Push {
  readonly direction: HexDirection;
  /** The cells of the tiles that move, from the pushed one on. */
  readonly run: readonly number[];
  readonly space: number;
}

/** What the tile in a cell can do: enter either space with corners, else push its line. */
export const pushesFrom = (position: HexPosition, cell: number): Push[] =>
  DIRECTIONS.flatMap((direction) => {
    const run: number[] = [];
    let space = cell;
    for (; position.tiles[space]! > 0; space = cellsOf(position)[space]!.neighbours[direction]!) {
      run.push(space);
    }
    const free = position.corners ? slideOf(position, direction)?.[0] === cell : space >= 0;
    return free && run.length ? { direction, run, space } : [];
  });

/** The cells of the tiles that a single move can take. */
export const freeCells = (position: HexPosition): number[] => [
  ...new Set(DIRECTIONS.flatMap((direction) => slideOf(position, direction)?.[0] ?? [])),
];
