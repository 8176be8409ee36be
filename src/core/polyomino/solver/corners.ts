import type { Task } from '../../task/task.js';
import { ROW } from './cell.js';
import type { Region } from './region.js';
import type { Tile } from './shapes.js';

const UP_AND_DOWN = 0b1001;
const LEFT_AND_RIGHT = 0b0110;

/** After this much work the best corner so far will do, which matters with many large pieces. */
const EFFORT = 150_000;

/** The tiles that can cover the open corner with the fewest of them. Every tiling has one. */
export function* tilesAtTightestCorner(region: Region): Task<never, Tile[]> {
  const { open, cells, shapes, stock } = region;
  let best: Tile[] | undefined;
  let effort = 0;
  region.work += cells.length;
  for (let i = 0; i < cells.length && effort < EFFORT; i++) {
    const cell = cells[i]!;
    if (!open[cell]) continue;
    const sides =
      open[cell - ROW]! |
      (open[cell - 1]! << 1) |
      (open[cell + 1]! << 2) |
      (open[cell + ROW]! << 3);
    if (!(~sides & UP_AND_DOWN && ~sides & LEFT_AND_RIGHT)) continue;

    const tiles: Tile[] = [];
    const enough = best?.length ?? Infinity;
    for (let shape = 0; shape < shapes.length && tiles.length < enough; shape++) {
      if (!stock[shape]) continue;
      const before = region.work;
      addTiles(region, shape, cell, sides, tiles);
      effort += region.work - before;
      if (region.tired()) yield;
    }
    if (tiles.length < enough) best = tiles;
    if (tiles.length <= 1) break;
  }
  return best!;
}

function addTiles(region: Region, shape: number, cell: number, sides: number, tiles: Tile[]): void {
  for (const form of region.shapes[shape]!.forms) {
    const { steps, links } = form;
    region.work += steps.length;
    for (let i = 0; i < steps.length; i++) {
      const origin = cell - steps[i]!;
      if (!(links[i]! & ~sides) && region.fits(form, origin)) tiles.push({ form, origin });
    }
  }
}
