import { cellsOf, MAX_SIZE, opposite, type Cell } from './geometry.js';
import type { HexDirection, HexPosition, HexShape } from './types.js';

export const tileCount = (shape: HexShape): number =>
  cellsOf(shape).length - (shape.corners ? 2 : 1);

export const withTiles = (
  { sizeX, sizeY, corners }: HexShape,
  tiles: readonly number[],
): HexPosition => ({ sizeX, sizeY, corners, tiles });

/** The tiles' numbers, in order. */
export const tileNumbers = (shape: HexShape): number[] =>
  Array.from({ length: tileCount(shape) }, (_, index) => index + 1);

export const solvedPosition = (shape: HexShape): HexPosition =>
  withTiles(shape, [...tileNumbers(shape), ...(shape.corners ? [-1, 0] : [0])]);

export function isSolved(position: HexPosition): boolean {
  const count = tileCount(position);
  return position.tiles.every((tile, cell) => cell >= count || tile === cell + 1);
}

/** The cell of space 0 and, with corners, that of space -1. */
export const spacesOf = ({ tiles, corners }: HexPosition): number[] =>
  corners ? [tiles.indexOf(0), tiles.indexOf(-1)] : [tiles.indexOf(0)];

/** The cells that a tile leaves and enters. */
export type Slide = readonly [from: number, to: number];

/** The one slide, if any, in a direction. Of two spaces, the tile must touch both. */
export function findSlide(
  cells: readonly Cell[],
  spaces: readonly number[],
  direction: HexDirection,
): Slide | undefined {
  for (const to of spaces) {
    const from = cells[to]!.neighbours[opposite(direction)]!;
    if (from >= 0 && spaces.every((space) => cells[from]!.neighbours.includes(space))) {
      return [from, to];
    }
  }
}

export const slideOf = (position: HexPosition, direction: HexDirection): Slide | undefined =>
  findSlide(cellsOf(position), spacesOf(position), direction);

export const isSide = (side: number): boolean =>
  Number.isInteger(side) && side >= 1 && side <= MAX_SIZE;

/** The first cell whose number is out of range or repeated, or a space far from the other; else -1. */
export function findFault(position: HexPosition): number {
  const { tiles, corners } = position;
  const unseen = new Set(solvedPosition(position).tiles);
  const stray = tiles.findIndex((tile) => !unseen.delete(tile));
  if (stray >= 0 || !corners) return stray;
  const spaces = spacesOf(position);
  const adjacent = cellsOf(position)[spaces[0]!]?.neighbours.includes(spaces[1]!);
  return adjacent ? -1 : Math.max(...spaces);
}
