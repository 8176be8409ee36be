import type { Task } from '../../task/task.js';
import { SYMMETRIES } from '../shape.js';
import { compareCells, extentOf, transform, type Extent } from './cell.js';
import type { Region } from './region.js';
import { cellsOf, tileOn, type Tile } from './shapes.js';

/** The turns and flips that map a region onto itself. */
export class Symmetries {
  /** The first is the one that changes nothing. */
  readonly all: number[] = [];
  readonly box: Extent;

  private constructor(private readonly region: Region) {
    this.box = extentOf(region.cells);
  }

  static *of(region: Region): Task<never, Symmetries> {
    const symmetries = new Symmetries(region);
    for (const symmetry of SYMMETRIES) {
      const image = transform(region.cells, symmetry, symmetries.box);
      if (!compareCells(image, region.cells)) symmetries.all.push(symmetry);
      yield;
    }
    return symmetries;
  }

  image(tile: Tile, symmetry: number): Tile {
    const cells = transform(cellsOf(tile), symmetry, this.box);
    this.region.work += 200 + 20 * cells.length;
    return tileOn(this.region.shapes[tile.form.shape]!, cells);
  }

  /** The tile, and where one symmetry takes it when applied again and again. */
  cycle(tile: Tile, symmetry: number): Tile[] {
    const tiles = [tile];
    for (;;) {
      const image = this.image(tiles.at(-1)!, symmetry);
      if (isSameTile(image, tile)) return tiles;
      tiles.push(image);
    }
  }
}

export const isSameTile = (a: Tile, b: Tile): boolean => a.form === b.form && a.origin === b.origin;
