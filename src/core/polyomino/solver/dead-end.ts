import type { Task } from '../../task/task.js';
import { compareCells, STEPS } from './cell.js';
import { within } from './find-tiling.js';
import type { Layout, Piece } from './layout.js';
import type { Plan } from './moves.js';
import { cellsOf, type Tile } from './shapes.js';

/** How many slices one choice of pieces gets while a plan is being improved. */
const SLICES_A_TRY = 60;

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

/** Looks for plans that lift fewer pieces, though at least one, and reports each. */
export function* improve(layout: Layout, plan: Plan): Task<Plan, void> {
  function* attempt(lifted: readonly Piece[]): Task<Plan, boolean> {
    const tiles = yield* within(SLICES_A_TRY, layout.complete(lifted));
    if (tiles) yield { best: (plan = trim(lifted, tiles)) };
    return !!tiles;
  }

  const order = yield* byBlame(layout);
  // One piece is the likeliest answer, and the quickest to rule out.
  for (const piece of order) if (plan.lifted.length < 2 || (yield* attempt([piece]))) return;
  for (const piece of [...plan.lifted].reverse()) {
    if (plan.lifted.includes(piece)) yield* attempt(plan.lifted.filter((one) => one !== piece));
  }
  for (let count = 2; count < plan.lifted.length; count++) {
    for (const lifted of choices(order, count)) if (yield* attempt(lifted)) return;
  }
}
