import type { Task } from '../../../task/task.js';
import type { SmallBoard } from './shapes.js';
import { buildTables, cellBits, INDEX_BITS } from './table.js';

/** One way of looking a position up: the tables, and the board as it is or mirrored. */
export interface View {
  /** For each cell, the cell that it stands for. */
  readonly cells: number[];
  /** For each home cell, the table of its tile and the tile's place in the index. */
  readonly places: Map<number, { table: number; shift: number }>;
}

/** Additive pattern databases. Each of the two views gives a lower bound. */
export interface Database {
  readonly tables: Uint8Array;
  readonly views: readonly [View, View];
}

const cellsOf = ({ width, height }: SmallBoard): number[] => [...Array(width * height).keys()];

/** A reflection that leaves the puzzle as it is. */
function findMirror(board: SmallBoard): number[] | undefined {
  const { width, height, open, named } = board;
  const reflections: ((x: number, y: number) => number)[] = [
    (x, y) => x * width + y,
    (x, y) => (width - 1 - x) * width + height - 1 - y,
    (x, y) => y * width + width - 1 - x,
    (x, y) => (height - 1 - y) * width + x,
  ];
  const keeps = (cells: number[], mask: number): boolean =>
    cells.every((image, cell) => ((mask >> image) & 1) === ((mask >> cell) & 1));
  return reflections
    .slice(width === height ? 0 : 2)
    .map((reflect) => cellsOf(board).map((cell) => reflect(cell % width, Math.floor(cell / width))))
    .find((cells) => keeps(cells, open) && keeps(cells, named));
}

/**
 * Compact groups of home cells. The first holds all the neighbours of the gap's home, so that it
 * knows what the last move must be, which cuts the search to a fraction. The others are cut from
 * a path that winds through bands of two columns.
 */
function partition(board: SmallBoard, transposed: boolean): number[][] {
  const { width, height, open, named } = board;
  const gap = 31 - Math.clz32(open & ~named);
  const pointOf = (cell: number): [number, number] => [cell % width, Math.floor(cell / width)];
  const [gapX, gapY] = pointOf(gap);
  // Counted from the corner nearest to the gap's home.
  const homes = cellsOf(board)
    .filter((cell) => (named >> cell) & 1)
    .map((cell) => {
      let [x, y] = pointOf(cell);
      const distance = Math.abs(x - gapX) + Math.abs(y - gapY);
      if (2 * gapX >= width) x = width - 1 - x;
      if (2 * gapY >= height) y = height - 1 - y;
      return transposed ? { cell, distance, x: y, y: x } : { cell, distance, x, y };
    });
  const size = INDEX_BITS / cellBits(board);
  homes.sort((a, b) => +(a.distance > 1) - +(b.distance > 1) || a.y - b.y || a.x - b.x);
  const groups = [homes.splice(0, size)];
  homes.sort((a, b) => (b.x >> 1) - (a.x >> 1) || (a.x & 2 ? a.y - b.y : b.y - a.y) || b.x - a.x);
  while (homes.length) groups.push(homes.splice(0, size));
  return groups.map((group) => group.map(({ cell }) => cell).sort((a, b) => a - b));
}

function* buildDatabase(board: SmallBoard): Task<never, Database> {
  const mirror = findMirror(board);
  const first = partition(board, board.height > board.width);
  // With no mirror, a second set of groups gives the second opinion.
  const second = mirror ? [] : partition(board, board.height <= board.width);
  const view = (groups: number[][], firstTable: number, cells = cellsOf(board)): View => ({
    cells,
    places: new Map(
      groups.flatMap((homes, group) =>
        homes.map((home, i) => [
          cells[home]!,
          { table: firstTable + group, shift: i * cellBits(board) },
        ]),
      ),
    ),
  });
  return {
    tables: yield* buildTables(board, [...first, ...second]),
    views: [view(first, 0), mirror ? view(first, 0, mirror) : view(second, first.length)],
  };
}

let latest: { key: string; database: Database } | undefined;

/** The last database is kept, as a reader asks again and again about one board. */
export function* databaseFor(board: SmallBoard): Task<never, Database> {
  const key = JSON.stringify(board);
  if (latest?.key !== key) latest = { key, database: yield* buildDatabase(board) };
  return latest.database;
}
