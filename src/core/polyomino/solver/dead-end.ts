import { createRandom, shuffled } from '../../game/random.js';
import type { Task } from '../../task/task.js';
import { compareCells, STEPS } from './cell.js';
import { within } from './find-tiling.js';
import type { Layout, Piece } from './layout.js';
import type { Plan } from './moves.js';
import { cellsOf, type Tile } from './shapes.js';

/** How many slices one choice of pieces gets while a plan is being improved. */
const SLICES_A_TRY = 60;
/** All choices of some number of pieces are tried only if there are no more than this. */
const MOST_CHOICES = 1000;

/** A piece that the tiling puts back where it was need not be lifted. */
function trim(lifted: readonly Piece[], tiles: readonly Tile[]): Plan {
  const isBack = ({ shape, covers }: Piece, tile: Tile): boolean =>
    shape === tile.form.shape && covers[0] === tile.origin && !compareCells(covers, cellsOf(tile));
  return {
    lifted: lifted.filter((piece) => !tiles.some((tile) => isBack(piece, tile))),
    tiles: tiles.filter((tile) => !lifted.some((piece) => isBack(piece, tile))),
  };
}

/** The placed pieces, those first that border most on open cells, above all on small pockets. */
function* byBlame(layout: Layout): Task<never, Piece[]> {
  const order: Piece[] = [];
  const rest = [...layout.placed];
  while (rest.length) {
    const region = layout.without(order);
    const weights = new Float32Array(region.open.length);
    for (const part of region.parts()) for (const cell of part) weights[cell] = 1 / part.length;
    const blame = rest.map(({ covers }) => {
      let sum = 0;
      for (const cell of covers) for (const step of STEPS) sum += weights[cell + step] ?? 0;
      return sum;
    });
    order.push(...rest.splice(blame.indexOf(Math.max(...blame)), 1));
    yield;
  }
  return order;
}

/** Some plan, from ever larger clearings and with ever more patience. Null if there is none. */
export function* anyPlan(layout: Layout): Task<never, Plan | null> {
  const order = yield* byBlame(layout);
  const sizes = [];
  for (let size = 1; size < order.length; size = Math.ceil(size * 1.4)) sizes.push(size);
  const searches = new Map(
    [...sizes, order.length].map((size) => [size, layout.complete(order.slice(0, size))]),
  );
  for (;;) {
    for (const [size, search] of searches) {
      const tiles = yield* within(size < order.length ? 20 : 60, search);
      if (tiles) return trim(order.slice(0, size), tiles);
      if (tiles === undefined) continue;
      if (size === order.length) return null;
      for (const smaller of searches.keys()) if (smaller <= size) searches.delete(smaller);
    }
  }
}

function* choices<Item>(items: readonly Item[], count: number, from = 0): Generator<Item[]> {
  if (!count) return yield [];
  for (let i = from; i + count <= items.length; i++) {
    for (const rest of choices(items, count - 1, i + 1)) yield [items[i]!, ...rest];
  }
}

/** Looks for plans that lift fewer pieces, though at least one, and reports each. It may not end. */
export function* improve(layout: Layout, best: Plan): Task<Plan, void> {
  function* attempt(lifted: readonly Piece[]): Task<Plan, Plan | undefined> {
    const tiles = yield* within(SLICES_A_TRY, layout.complete(lifted));
    if (!tiles) return;
    const plan = trim(lifted, tiles);
    if (plan.lifted.length < best.lifted.length) yield { best: (best = plan) };
    return plan;
  }

  /** Leaves one piece after another on the board, wherever the rest can still be completed. */
  function* narrow(lifted: readonly Piece[]): Task<Plan, readonly Piece[]> {
    for (const piece of [...lifted]) {
      if (lifted.length < 2 || !lifted.includes(piece)) continue;
      lifted = (yield* attempt(lifted.filter((other) => other !== piece)))?.lifted ?? lifted;
    }
    return lifted;
  }

  const order = yield* byBlame(layout);
  for (let count = 1, ways = order.length; ways <= MOST_CHOICES;) {
    if (count >= best.lifted.length) return;
    for (const lifted of choices(order, count)) if (yield* attempt(lifted)) return;
    if (count === 1) yield* narrow([...best.lifted].reverse());
    ways = (ways * (order.length - count)) / ++count;
  }

  // Too many choices: lift a few more pieces, and see whether more than those can then stay.
  const random = createRandom('');
  for (let { lifted } = best; best.lifted.length > 1;) {
    const kept = order.filter((piece) => !lifted.includes(piece));
    const extra = shuffled(kept, random).slice(0, 1 + random(3));
    const narrowed = yield* narrow([...shuffled(lifted, random), ...extra]);
    if (narrowed.length <= lifted.length) lifted = narrowed;
  }
}
