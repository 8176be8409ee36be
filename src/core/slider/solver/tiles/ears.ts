import type { Task } from '../../../task/task.js';
import { manhattan } from '../layout.js';
import type { Floor } from './floor.js';
import type { Room } from './rooms.js';

/** A run of cells whose two ends touch different cells, `before` and `after`, of an earlier part. */
export interface Ear {
  readonly before: number;
  readonly cells: number[];
  readonly after: number;
}

/**
 * Builds a room up from a small core, ear by ear. Taking the ears off again from the last one
 * never leaves a dead end, so what remains can always be solved. A rectangle comes off in rows and
 * columns, a cell at a time but for the last two of each.
 */
export function* findEars(
  { entry, cells }: Room,
  { steps, stride }: Floor,
): Task<never, { core: number[]; ears: Ear[] }> {
  const all = [entry, ...cells];
  const outside = new Set(all);
  const squareAt = (cell: number): number[] => [cell, cell + 1, cell + stride, cell + stride + 1];
  const remoteness = (cell: number): number =>
    manhattan(cell, entry, stride) + manhattan(cell + stride + 1, entry, stride);
  let corner = 0;
  for (const [i, cell] of all.entries()) {
    if (i % 512 === 0) yield;
    if (corner && remoteness(cell) >= remoteness(corner)) continue;
    if (squareAt(cell).every((part) => outside.has(part))) corner = cell;
  }
  const core = corner ? squareAt(corner) : [entry, cells[0]!];
  const built = new Set(core);
  for (const cell of core) outside.delete(cell);

  /** The shortest ear that begins at a cell beside the built part. */
  const earFrom = (first: number): Ear => {
    const before = first + steps.find((step) => built.has(first + step))!;
    const parents = new Map([[first, 0]]);
    for (const cell of parents.keys()) {
      for (const next of steps.map((step) => cell + step)) {
        if (outside.has(next) && !parents.has(next)) parents.set(next, cell);
        if (!built.has(next) || next === before) continue;
        const run = [];
        for (let back = cell; back; back = parents.get(back)!) run.push(back);
        return { before, cells: run.reverse(), after: next };
      }
    }
    throw new Error('A room has a dead end.');
  };

  // Squares of growing size round the core; in each the columns, then the rows, from the middle out.
  const centre = core[0]!;
  const rank = (cell: number): number => {
    const across = Math.abs(2 * ((cell % stride) - (centre % stride)) - 1);
    const down = Math.abs(2 * (Math.floor(cell / stride) - Math.floor(centre / stride)) - 1);
    return (Math.max(across, down) * 2 + +(down >= across)) * 256 + Math.min(across, down);
  };
  const keys = Float64Array.from(outside, (cell) => rank(cell) * 2 ** 16 + cell).sort();
  const waiting = new Set(Array.from(keys, (key) => key % 2 ** 16));
  const ears: Ear[] = [];
  while (waiting.size) {
    yield;
    for (const first of waiting) {
      if (!steps.some((step) => built.has(first + step))) continue;
      const ear = earFrom(first);
      ears.push(ear);
      for (const cell of ear.cells) {
        built.add(cell);
        outside.delete(cell);
        waiting.delete(cell);
      }
      break;
    }
  }
  // Without a square to end on, the last loop can be put in order only with the help of a second.
  if (!corner) core.push(...ears.splice(0, 2).flatMap((ear) => ear.cells));
  return { core, ears };
}

/** Fills an ear, whose cells are closed, by feeding its tiles in at one end like beads on a string. */
export function* fillEar(
  floor: Floor,
  { before, cells, after }: Ear,
  wanted: number[],
): Task<never, void> {
  const forwards = [...cells.toReversed(), before];
  const backwards = [...cells, after];
  const aside = floor.steps
    .map((step) => after + step)
    .find((cell) => floor.open[cell] && cell !== before)!;
  for (const [fed, tile] of wanted.toReversed().entries()) {
    const place = cells.indexOf(floor.where[tile]!);
    if (place >= 0) {
      // The tile is in the ear already: run it out at the far end, then run the others back.
      for (let i = place; i < cells.length; i++) {
        floor.goTo(after);
        floor.walk(forwards);
        yield;
      }
      if (fed) floor.carry(tile, aside);
      for (let i = place; fed && i < cells.length; i++) {
        floor.goTo(before, aside);
        floor.walk(backwards);
        yield;
      }
    }
    floor.carry(tile, before);
    floor.goTo(after, before);
    floor.walk(forwards);
    yield;
  }
}
