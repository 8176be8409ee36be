import type { Floor } from './floor.js';

/**
 * A largest set of cells that no one cell cuts in two. Whenever the gap is back where it began,
 * every tile is in the room that it began in.
 */
export interface Room {
  /** The cell by which the gap comes in. Its tile belongs to the room before. */
  readonly entry: number;
  readonly cells: number[];
}

/** The rooms that the gap can reach over open cells (Hopcroft and Tarjan, without recursion). */
export function findRooms({ open, gap, steps }: Floor): Room[] {
  const order = new Int32Array(open.length);
  const low = new Int32Array(open.length);
  const tried = new Uint8Array(open.length);
  const rooms: Room[] = [];
  const path = [gap];
  const pending: number[] = [];
  let count = (order[gap] = low[gap] = 1);
  while (path.length) {
    const cell = path[path.length - 1]!;
    if (tried[cell]! < 4) {
      const next = cell + steps[tried[cell]!++]!;
      if (!open[next]) continue;
      if (order[next]) low[cell] = Math.min(low[cell]!, order[next]!);
      else {
        order[next] = low[next] = ++count;
        path.push(next);
        pending.push(next);
      }
      continue;
    }
    path.pop();
    const entry = path.at(-1);
    if (entry === undefined) break;
    low[entry] = Math.min(low[entry]!, low[cell]!);
    if (low[cell]! >= order[entry]!) {
      rooms.push({ entry, cells: pending.splice(pending.lastIndexOf(cell)) });
    }
  }
  return rooms;
}

/** A room with no junction. Its cells are in order, and its tiles can only go round. */
export function isRing({ entry, cells }: Room, { steps }: Floor): boolean {
  const inside = new Set(cells).add(entry);
  return cells.every((cell) => steps.filter((step) => inside.has(cell + step)).length <= 2);
}

/** How many places a ring's tiles must go back for all to be at home, or -1 if no number will do. */
export function ringTurns({ cells }: Room, { tiles, homes, where }: Floor): number {
  const tile = cells.map((cell) => tiles[cell]!).find((tile) => homes[tile]);
  if (!tile) return 0;
  const count = cells.length;
  const turns = (cells.indexOf(where[tile]!) - cells.indexOf(homes[tile]!) + count) % count;
  const fits = cells.every((cell, i) =>
    [0, cell].includes(homes[tiles[cells[(i + turns) % count]!]!]!),
  );
  return fits ? turns : -1;
}

/** Whether taking the tiles on these cells to their homes, all among them, is an odd permutation. */
export function isOdd(cells: readonly number[], tiles: Int32Array, homes: Int32Array): boolean {
  const left = new Set(cells);
  let swaps = 0;
  for (const first of cells) {
    if (!left.delete(first)) continue;
    for (let cell = homes[tiles[first]!]!; left.delete(cell); cell = homes[tiles[cell]!]!) swaps++;
  }
  return swaps % 2 === 1;
}

/** By Wilson's theorem, a room of a grid that is not a ring allows just the even permutations. */
export function canSolve(room: Room, floor: Floor): boolean {
  const inside = new Set(room.cells);
  const homes = room.cells.map((cell) => floor.homes[floor.tiles[cell]!]!).filter(Boolean);
  if (!homes.every((home) => inside.has(home))) return false;
  if (isRing(room, floor)) return ringTurns(room, floor) >= 0;
  const spare = room.cells.length - homes.length;
  if (spare > 1) return true;
  // A single tile that the goal does not name has only one place to go.
  for (const home of homes) inside.delete(home);
  const [free = 0] = inside;
  const completed = floor.homes.map((home) => home || free);
  return !isOdd(room.cells, floor.tiles, completed);
}
