import type { Task } from '../../../task/task.js';
import {
  cellsOf,
  goalCells,
  isTile,
  stepsOf,
  type Layout,
  type Outcome,
  type Path,
} from '../layout.js';
import { Floor } from './floor.js';
import { canSolve, findRooms } from './rooms.js';
import { solveRoom } from './solve-room.js';

/** The cells connected to one, nearest first. Takes them out of `open`. */
function takeRegion(first: number, open: Uint8Array, steps: number[]): number[] {
  const region = [first];
  open[first] = 0;
  for (const cell of region) {
    for (const step of steps) {
      if (open[cell + step]) region.push(cell + step);
      open[cell + step] = 0;
    }
  }
  return region;
}

/** The trail of a gap, on the first cell of a region, that leaves all its tiles at home. */
function* solveRegion(
  layout: Layout,
  region: number[],
  homes: Int32Array,
): Task<never, number[] | 'none' | 'unknown'> {
  for (const end of region.filter((cell) => !layout.goal[cell])) {
    const floor = new Floor(layout, region[0]!);
    floor.homes.set(homes);
    floor.openOnly(region);
    floor.goTo(end);
    yield;
    const rooms = findRooms(floor);
    const unsolved = rooms.filter(({ cells }) =>
      cells.some((cell) => (homes[floor.tiles[cell]!] || cell) !== cell),
    );
    yield;
    if (!unsolved.every((room) => canSolve(room, floor))) continue;
    for (const room of unsolved) {
      yield;
      // Going back the same way restores the rooms in between.
      floor.openOnly(region);
      const way = floor.route((cell) => cell === room.entry);
      floor.walk(way);
      if (!(yield* solveRoom(room, floor))) return 'unknown';
      floor.walk([end, ...way].reverse().slice(1));
    }
    return floor.trail;
  }
  return 'none';
}

/** Turns trails into moves, up to the first solved position. */
function* toPath(layout: Layout, trails: number[][]): Task<never, Path> {
  const { blocks, goal, mode } = layout;
  const steps = stepsOf(layout);
  const owners = new Int32Array(goal.length).fill(-1);
  blocks.forEach((block, i) => cellsOf(block).forEach((cell) => (owners[cell] = i)));
  let wrong = goal.filter(
    (number, cell) => number && number !== blocks[owners[cell]!]?.number,
  ).length;
  const path: Path = [];
  let vacated = 0;
  for (const trail of trails) {
    for (let i = 1; i < trail.length && wrong; i++) {
      if (i % 8192 === 0) yield;
      const from = trail[i]!;
      const to = trail[i - 1]!;
      const block = owners[from]!;
      if (block < 0) continue;
      owners[to] = block;
      owners[from] = -1;
      const { number } = blocks[block]!;
      wrong += +(goal[from] === number) - +(goal[to] === number);
      const way = steps.indexOf(to - from);
      // A tile that follows another could have pushed it.
      if (mode === 2 && to === vacated && (path.at(-1)! & 3) === way) path.pop();
      path.push(block * 4 + way);
      vacated = from;
    }
  }
  return path;
}

/**
 * Puts single-square tiles in place one after another, on a board of any size and outline. Larger
 * blocks stay where they are, and all gaps of a region but one count as spare tiles.
 */
export function* staged(layout: Layout): Task<never, Outcome> {
  const { blocks, goal } = layout;
  if (layout.mode === 1) return 'unknown';
  const failure = blocks.every(isTile) ? 'none' : 'unknown';
  const named = goalCells(layout);
  const open = layout.open.slice();
  const empty = layout.open.slice();
  const homes = new Int32Array(open.length);
  yield;
  for (const block of blocks) {
    const own = named.get(block.number) ?? [];
    const cells = cellsOf(block);
    for (const cell of cells) empty[cell] = 0;
    if (own.length > cells.length) return 'none';
    if (isTile(block)) homes[block.anchor] = own[0] ?? 0;
    else {
      const covered = cells.map((cell) => goal[cell]).filter(Boolean);
      if (covered.length !== own.length || covered.some((n) => n !== block.number)) return failure;
      for (const cell of cells) open[cell] = 0;
    }
  }

  const isAway = (cell: number): boolean => (homes[cell] || cell) !== cell;
  const steps = stepsOf(layout);
  const trails = [];
  for (const gap of empty.keys()) {
    if (!empty[gap] || !open[gap]) continue;
    yield;
    const region = takeRegion(gap, open, steps);
    if (!region.some(isAway)) continue;
    const inside = new Set(region);
    if (region.some((cell) => homes[cell] && !inside.has(homes[cell]))) return failure;
    const others = region.slice(1).filter((cell) => empty[cell]);
    let trail = yield* solveRegion(layout, region, homes);
    if (trail === 'none' && !others.length) return failure;
    if (trail === 'none') {
      // One move into a second gap turns the parity round.
      const hops = others.flatMap((other) => steps.map((step) => [other, other + step] as const));
      const [to, from] = hops.find(([, from]) => homes[from]) ?? [];
      if (!to || !from) return 'unknown';
      [homes[to], homes[from]] = [homes[from]!, 0];
      trails.push([to, from]);
      trail = yield* solveRegion(layout, region, homes);
    }
    if (typeof trail === 'string') return 'unknown';
    trails.push(trail);
  }
  // What is still open has no gap.
  if (open.some((isOpen, cell) => isOpen && isAway(cell))) return failure;
  return yield* toPath(layout, trails);
}
