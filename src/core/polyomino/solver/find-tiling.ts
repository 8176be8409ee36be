import type { Task } from '../../task/task.js';
import { STEPS } from './cell.js';
import { tilesAtTightestCorner } from './corners.js';
import { MaskSearch, suitsMasks } from './mask-search.js';
import { isHopeless } from './prune.js';
import { Region } from './region.js';
import type { Tile } from './shapes.js';

/** A search's tiling, or null when it has proved that there is none. */
export type Finder = Task<never, Tile[] | null>;

/** Lets a task run for some of its slices. Gives nothing if it needs more. */
export function* within<Result>(
  slices: number,
  task: Task<never, Result>,
): Task<never, Result | undefined> {
  for (let slice = 0; slice < slices; slice++) {
    const step = task.next();
    yield;
    if (step.done) return step.value;
  }
}

/** Higher for a tile that leaves a smooth edge and uses up a piece that is hard to place later. */
function merit({ open, shapes }: Region, { form, origin }: Tile): number {
  let edges = 0;
  let touching = 0;
  form.steps.forEach((step, i) => {
    for (let side = 0; side < 4; side++) {
      if ((form.links[i]! >> side) & 1) continue;
      edges++;
      if (!open[origin + step + STEPS[side]!]) touching++;
    }
  });
  return (touching / edges) * 10 + edges / 2 + 6 / shapes[form.shape]!.forms.length;
}

/**
 * From 0 to 1. It does not depend on the way to the tile, so a reader who follows a hint leaves
 * a position that is solved no later than the one before.
 */
function chance({ form, origin }: Tile, seed: number): number {
  let hash = seed;
  for (const value of [origin, form.shape, form.steps.at(-1)!, form.links[0]!]) {
    hash = Math.imul(hash + value, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}

function* descend(region: Region, seed: number): Finder {
  if (!region.area) return [];
  if (isHopeless(region)) return null;
  if (suitsMasks(region)) {
    const search = new MaskSearch(region, true);
    while (search.advance()) yield;
    region.work += 20_000;
    return search.total ? search.tiling : null;
  }
  const ranked: { tile: Tile; rank: number }[] = [];
  for (const tile of yield* tilesAtTightestCorner(region)) {
    ranked.push({ tile, rank: merit(region, tile) + chance(tile, seed) });
    region.work += 50 + 8 * tile.form.steps.length;
    if (region.tired()) yield;
  }
  for (const { tile } of ranked.sort((a, b) => b.rank - a.rank)) {
    region.place(tile);
    const rest = yield* descend(region, seed);
    if (rest) return [tile, ...rest];
    region.lift(tile);
    if (region.tired()) yield;
  }
  return null;
}

/**
 * Finds a tiling, the same one every time. One search runs to its end, for the sake of a proof.
 * It takes turns with short ones in other orders, as an early mistake can hold up a search for good.
 */
export function* findTiling(region: Region): Finder {
  const { shapes, cells, stock } = region;
  if (suitsMasks(region)) return yield* descend(region, 0);
  const start = (seed: number): Finder => descend(new Region(shapes, cells, stock), seed);
  const thorough = start(0);
  const shortest = shapes.reduce((sum, { pieces }) => sum + pieces.length, 10);
  for (let turn = 1; ; turn++) {
    // Most turns are short, and a few are long.
    const slices = shortest * Math.sqrt(turn & -turn);
    for (const search of [thorough, start(turn)]) {
      const tiling = yield* within(slices, search);
      if (tiling !== undefined) return tiling;
    }
  }
}
