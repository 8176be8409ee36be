import type { Task } from '../../../task/task.js';
import { cellsOf, goalCells, stepsOf, type Block, type Layout } from '../layout.js';

/** A layout with the tables that a search over its positions needs. */
export interface Model extends Layout {
  /** For each block. Blocks of one shape that the goal does not name share a kind. */
  readonly kinds: Int32Array;
  /** At `kind × cells + anchor`: the moves that the block needs to get home on an empty board. */
  readonly distances: Uint16Array;
  /** The anchors of the solved position, if there is only one. */
  readonly target: number[] | undefined;
  /** The puzzle is its own mirror image, left to right. */
  readonly symmetric: boolean;
}

const FAR = 0xffff;

/** The columns of a block's cells, counted from its anchor. */
const columnsOf = (block: Block, stride: number): number[] =>
  cellsOf(block).map((cell) => (cell % stride) - (block.anchor % stride));

/** The anchor of a symmetric block's mirror image is the mirrored end of its top row. */
export function topRowSpan(block: Block, stride: number): number {
  return block.offsets.findLast((offset) => (block.anchor % stride) + offset < stride)!;
}

export const mirrorCell = (cell: number, stride: number): number =>
  cell % stride ? cell + stride - 2 * (cell % stride) : cell;

function isSymmetric({ open, goal, blocks, stride }: Layout): boolean {
  const mirrors = (values: Uint8Array | Int32Array): boolean =>
    values.every((value, cell) => value === values[mirrorCell(cell, stride)]);
  const symmetricShape = (block: Block): boolean => {
    const anchor = mirrorCell(block.anchor, stride) - topRowSpan(block, stride);
    const offsets = new Set(block.offsets);
    return cellsOf(block).every((cell) => offsets.has(mirrorCell(cell, stride) - anchor));
  };
  return mirrors(open) && mirrors(goal) && blocks.every(symmetricShape);
}

/** The anchors at which a block is clear of everything fixed. */
function* placesOf(block: Block, { open, stride }: Layout): Task<never, Uint8Array> {
  if (block.offsets.length === 1) return open;
  const columns = columnsOf(block, stride);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const places = new Uint8Array(open.length);
  for (let anchor = 0, work = 0; anchor < open.length; anchor++) {
    const column = anchor % stride;
    if (column + left < 1 || column + right >= stride) continue;
    places[anchor] = +block.offsets.every((offset) => open[anchor + offset]);
    if ((work += columns.length) > 20_000) yield void (work = 0);
  }
  return places;
}

/** Breadth first from the homes. A sliding block may be stopped anywhere by another. */
function spread(layout: Layout, places: Uint8Array, homes: number[], distances: Uint16Array): void {
  const steps = stepsOf(layout);
  const queue = [...homes];
  distances.fill(FAR);
  for (const home of homes) distances[home] = 0;
  for (let head = 0; head < queue.length; head++) {
    const from = queue[head]!;
    const distance = distances[from]! + 1;
    for (let way = 0; way < 4; way++) {
      const step = steps[way]!;
      for (let to = from + step; places[to] && distances[to]! >= distance; to += step) {
        if (distances[to] === FAR) queue.push(to);
        distances[to] = distance;
        if (layout.mode !== 1) break;
      }
    }
  }
}

/**
 * Nothing, if some block could not get home even on an empty board.
 * Blocks that are `ignored` are at home anywhere.
 */
export function* toModel(
  layout: Layout,
  ignored?: (block: Block) => boolean,
): Task<never, Model | undefined> {
  const { blocks, goal, open, stride } = layout;
  const named = goalCells(layout);
  for (const block of blocks) if (ignored?.(block)) named.delete(block.number);
  const groups = new Map<string | number, number[]>();
  blocks.forEach((block, index) => {
    const key = named.has(block.number) ? index : `${block.offsets} ${columnsOf(block, stride)}`;
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  });

  const kinds = new Int32Array(blocks.length);
  const distances = new Uint16Array(groups.size * open.length);
  let target: number[] | undefined = blocks.map(() => 0);
  for (const [kind, members] of [...groups.values()].entries()) {
    const block = blocks[members[0]!]!;
    const own = named.get(block.number) ?? [];
    const places = yield* placesOf(block, layout);
    // At home a block covers all the cells that the goal gives it, and none given to another.
    const homes: number[] = [];
    let work = 0;
    for (const anchor of own.length ? block.offsets.map((to) => own[0]! - to) : open.keys()) {
      if (!places[anchor]) continue;
      const covered = block.offsets.map((offset) => goal[anchor + offset]).filter(Boolean);
      const fits = covered.length === own.length && covered.every((n) => n === block.number);
      if (fits || ignored?.(block)) homes.push(anchor);
      if ((work += block.offsets.length + 10) > 10_000) yield void (work = 0);
    }
    const table = distances.subarray(kind * open.length, (kind + 1) * open.length);
    spread(layout, places, homes, table);
    if (homes.length < members.length) return undefined;
    if (homes.length > members.length) target = undefined;
    for (const [i, member] of members.entries()) {
      if (table[blocks[member]!.anchor] === FAR) return undefined;
      kinds[member] = kind;
      if (target) target[member] = homes[i]!;
    }
    yield;
  }

  const filled = target?.flatMap((home, i) => blocks[i]!.offsets.map((offset) => home + offset));
  if (filled && new Set(filled).size < filled.length) return undefined;
  return { ...layout, kinds, distances, target, symmetric: isSymmetric(layout) };
}
