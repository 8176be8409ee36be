import type { Task } from '../../task/task.js';
import type { Course } from './course.js';
import { Region } from './region.js';
import type { Tile } from './shapes.js';
import { isSameTile, type Symmetries } from './symmetry.js';

/** A part of a count, which stands for `weight` parts that are its mirror images. */
export interface Opening {
  /** Laid before the search begins. */
  readonly tile?: Tile;
  /** A shape that the search may not use. */
  readonly without?: number;
  readonly weight: number;
}

/** With more places than this, pinning a piece down costs more than it saves. */
const MOST_PLACES = 1000;

/** Splits a count by where one piece lies, leaving out places that mirror another. */
export function* chooseOpenings(
  region: Region,
  symmetries: Symmetries,
  course: Course,
): Task<never, Opening[]> {
  let fewest: Tile[] | undefined;
  for (const [shape, { forms }] of region.shapes.entries()) {
    if (region.stock[shape] !== 1 || symmetries.all.length === 1) continue;
    const tiles: Tile[] = [];
    const enough = fewest?.length ?? MOST_PLACES;
    for (const form of forms) {
      for (let i = 0; i < region.cells.length && tiles.length < enough; i++) {
        const origin = region.cells[i]!;
        if (region.fits(form, origin)) tiles.push({ form, origin });
        if (region.tired()) yield;
      }
    }
    if (tiles.length && tiles.length < enough) fewest = tiles;
  }
  if (!fewest) return [{ weight: 1 }];

  const openings: Opening[] = [];
  const seen: Tile[] = [];
  // Of a tile's mirror images, the one that a scan meets first cuts off the most.
  const middleOf = (tile: Tile): number =>
    course.placeOf(tile.origin) + course.placeOf(tile.origin + tile.form.steps.at(-1)!);
  for (const tile of fewest.sort((a, b) => middleOf(a) - middleOf(b))) {
    const before = seen.length;
    if (seen.some((other) => isSameTile(tile, other))) continue;
    for (const symmetry of symmetries.all) {
      const image = symmetries.image(tile, symmetry);
      if (!seen.slice(before).some((other) => isSameTile(image, other))) seen.push(image);
      yield;
    }
    openings.push({ tile, weight: seen.length - before });
  }
  const { shape, steps } = fewest[0]!.form;
  if (steps.length <= region.slack) openings.push({ without: shape, weight: 1 });
  return openings;
}

/** The region that an opening leaves. */
export function afterOpening(region: Region, { tile, without }: Opening): Region {
  const stock = region.stock.map((count, shape) => (shape === without ? 0 : count));
  const rest = new Region(region.shapes, region.cells, stock);
  if (tile) rest.place(tile);
  return rest;
}
