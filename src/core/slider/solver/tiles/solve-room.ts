import type { Task } from '../../../task/task.js';
import { manhattan, type Layout } from '../layout.js';
import { bothEnds } from '../search/both-ends.js';
import { toModel } from '../search/model.js';
import { MB } from '../search/memory.js';
import { fillEar, findEars } from './ears.js';
import type { Floor } from './floor.js';
import { isOdd, isRing, ringTurns, type Room } from './rooms.js';
import { sortByThrees } from './three-cycles.js';

/** So many cells are left to an exact search. */
const ENDGAME_CELLS = 9;
/** Corridors may leave more, and past so many a search is not worth trying. */
const MAX_SEARCHED_CELLS = 14;

function* turnRing(room: Room, floor: Floor): Task<never, void> {
  const { cells, entry } = room;
  const turns = ringTurns(room, floor);
  const forwards = 2 * turns <= cells.length;
  const lap = [...(forwards ? cells : cells.toReversed()), entry];
  for (let laps = forwards ? turns : cells.length - turns; laps > 0; laps--) {
    floor.walk(lap);
    yield;
  }
}

/** Solves the last few cells, whose tiles all have homes. False if they are too many. */
function* endgame(cells: number[], floor: Floor): Task<never, boolean> {
  const { tiles, homes, steps, stride, open } = floor;
  if (cells.every((cell) => homes[tiles[cell]!] === cell)) return true;
  if (cells.length > MAX_SEARCHED_CELLS) return yield* sortByThrees(cells, floor);
  const goal = new Int32Array(open.length);
  const blocks = cells
    .filter((cell) => cell !== floor.gap)
    .map((anchor) => ({ number: tiles[anchor]!, anchor, offsets: [0] }));
  for (const { number } of blocks) goal[homes[number]!] = number;
  const layout: Layout = { mode: 0, stride, open, goal, blocks, gaps: 1 };
  const path = yield* bothEnds(
    (yield* toModel(layout))!,
    (cells.length > ENDGAME_CELLS ? 24 : 2) * MB,
  );
  if (typeof path === 'string') return yield* sortByThrees(cells, floor);
  for (const move of path) floor.walk([floor.gap - steps[move & 3]!]);
  return true;
}

/**
 * Gives a function that names the tile for a cell. Where the goal does not care, that is the
 * nearest spare tile, except that the last two are dealt so as to keep the room solvable.
 */
function dealer(cells: number[], floor: Floor): (cell: number) => number {
  const { tiles, homes, where, stride } = floor;
  const wanted = new Map(cells.map((cell) => [homes[tiles[cell]!]!, tiles[cell]!]));
  const spare = new Set(cells.map((cell) => tiles[cell]!).filter((tile) => !homes[tile]));
  const assign = (tile: number, cell: number): void => {
    wanted.set((homes[tile] = cell), tile);
    spare.delete(tile);
  };
  const gapTile = tiles[floor.gap]!;
  const dealLast = (): void => {
    if (!spare.size || spare.size > 2) return;
    const last = [...spare];
    const free = cells.filter((cell) => !wanted.has(cell));
    last.forEach((tile, i) => assign(tile, free[i]!));
    // Each step of the gap is one exchange.
    const oddWalk = manhattan(floor.gap, homes[gapTile]!, stride) % 2 === 1;
    if (isOdd(cells, tiles, homes) !== oddWalk)
      last.reverse().forEach((tile, i) => assign(tile, free[i]!));
  };
  dealLast();
  return (cell) => {
    if (!wanted.has(cell)) {
      let nearest = tiles[cell]!;
      let least = spare.has(nearest) ? 0 : Infinity;
      for (const tile of least ? spare : []) {
        const distance = manhattan(where[tile]!, cell, stride);
        if (distance < least) [nearest, least] = [tile, distance];
      }
      assign(nearest, cell);
      dealLast();
    }
    return wanted.get(cell)!;
  };
}

/** Solves a room that can be solved. The gap begins and ends on the entry. False on giving up. */
export function* solveRoom(room: Room, floor: Floor): Task<never, boolean> {
  const { tiles, homes, open } = floor;
  if (isRing(room, floor)) {
    yield* turnRing(room, floor);
    return true;
  }
  const cells = [room.entry, ...room.cells];
  const { core, ears } = yield* findEars(room, floor);
  // A small room is solved again by an exact search, so its first solution need only be quick.
  const searched = cells.length > 16 ? ENDGAME_CELLS : 6;
  while (ears[0] && core.length + ears[0].cells.length <= searched) {
    core.push(...ears.shift()!.cells);
  }

  // The gap must end in the core, so aim for the goal as it is once the gap has walked there.
  floor.openOnly(cells);
  const inward = [room.entry, ...floor.route((cell) => core.includes(cell))];
  const before = new Map(inward.slice(1).map((cell, i) => [cell, inward[i]!]));
  for (const cell of room.cells) {
    const tile = tiles[cell]!;
    homes[tile] = before.get(homes[tile]!) ?? homes[tile]!;
  }
  const gapTile = tiles[floor.gap]!;
  homes[gapTile] = inward.at(-1)!;
  yield;

  const tileFor = dealer(cells, floor);
  for (const ear of ears.reverse()) {
    yield;
    const single = ear.cells.length === 1;
    if (single) floor.carry(tileFor(ear.cells[0]!), ear.cells[0]!);
    else floor.walk(floor.route((cell) => !ear.cells.includes(cell)));
    for (const cell of ear.cells) open[cell] = 0;
    const wanted = ear.cells.map(tileFor);
    if (wanted.some((tile, i) => tiles[ear.cells[i]!] !== tile)) yield* fillEar(floor, ear, wanted);
  }
  core.forEach(tileFor);
  if (!(yield* endgame(core, floor))) return false;
  floor.walk(inward.reverse().slice(1));
  homes[gapTile] = 0;
  return true;
}
