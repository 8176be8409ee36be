// The board's measures in SVG units, in which neighbouring cells are `PITCH` apart.
import type { Point } from '../../core/game/puzzle.js';
import { cellsOf } from '../../core/hex/geometry.js';
import type { HexShape } from '../../core/hex/types.js';

export const PITCH = 100;
export const ROW_HEIGHT = 86.6;
/** From the outermost cells' centres to the edge of the tray. */
export const RIM = 68;
/** How much of each side of a hexagon goes into a rounded corner. */
const ROUNDING = 7;

export const extentOf = ({ sizeX, sizeY }: HexShape): Point => [
  (sizeX + sizeY - 2) * PITCH + 2 * RIM,
  (2 * sizeY - 2) * ROW_HEIGHT + 2 * RIM,
];

export function centreOf(shape: HexShape, cell: number): Point {
  const { x, row } = cellsOf(shape)[cell]!;
  return [RIM + (x * PITCH) / 2, RIM + row * ROW_HEIGHT];
}

/** The vector of a length in a tile's direction, which may lie between two of the six. */
export function towards(direction: number, length: number): Point {
  const angle = ((direction - 1) * Math.PI) / 3;
  return [+(Math.cos(angle) * length).toFixed(2), +(Math.sin(angle) * length).toFixed(2)];
}

/** The cell under a point, or -1. Half the pitch would leave the tips of the tiles dead. */
export const cellAt = (shape: HexShape, [x, y]: Point): number =>
  cellsOf(shape).findIndex((_, cell) => {
    const [centreX, centreY] = centreOf(shape, cell);
    return Math.hypot(x - centreX, y - centreY) < 0.53 * PITCH;
  });

/**
 * Relative path data for a tile around the current point, `inset` within its full size. With
 * corners tiles are packed, point up; without, they are flat side up and pass one another.
 */
export function hexagon({ corners }: HexShape, inset: number): string {
  const radius = (corners ? 55 : 49) - inset;
  const first = corners ? 0.5 : 0;
  let path = `m${towards(first - 2, radius)}m${towards(first, ROUNDING)}`;
  for (let side = first; side < 6; side++) {
    path += `l${towards(side, radius - 2 * ROUNDING)}q${towards(side, ROUNDING)} `;
    path += towards(side + 0.5, ROUNDING * Math.sqrt(3));
  }
  return `${path}z`;
}

/** Through the centres of the six corner cells; a wide stroke makes the tray of it. */
export function trayPath({ sizeX, sizeY }: HexShape): string {
  const sides = [1, 2, 3, 4, 5].map((side) =>
    towards(side, ((side % 3 === 1 ? sizeX : sizeY) - 1) * PITCH),
  );
  return `M${RIM + ((sizeY - 1) * PITCH) / 2} ${RIM}l${sides}z`;
}
