import { createRandom, type Random } from '../../game/random.js';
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

function* descend(region: Region, random: Random): Finder {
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
    ranked.push({ tile, rank: merit(region, tile) + random(1000) / 1000 });
    region.work += 50 + 8 * tile.form.steps.length;
    if (region.tired()) yield;
  }
  for (const { tile } of ranked.sort((a, b) => b.rank - a.rank)) {
    region.place(tile);
    const rest = yield* descend(region, random);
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
  const random = createRandom('');
  const start = (): Finder => descend(new Region(shapes, cells, stock), random);
  if (suitsMasks(region)) return yield* descend(region, random);
  const thorough = start();
  for (let turn = 1; ; turn++) {
    // Most turns are short, and a few are long.
    const slices = (20 + (cells.length >> 3)) * (turn & -turn) ** 0.5;
    for (const search of [thorough, start()]) {
      const tiling = yield* within(slices, search);
      if (tiling !== undefined) return tiling;
    }
  }
}
