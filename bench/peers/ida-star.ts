/**
 * The textbook solver for the 15 puzzle: IDA* with Manhattan distance and linear conflicts. Both
 * are updated move by move from look-up tables, and nothing is allocated while it searches.
 * 0 is the gap, and the goal is 0, 1, … 15.
 */

const SIDE = 4;
const CELLS = SIDE * SIDE;
const rowOf = (cell: number): number => cell >> 2;
const columnOf = (cell: number): number => cell & 3;

/** At 16 × tile + cell. */
const table = (entry: (tile: number, cell: number) => number): Int32Array =>
  new Int32Array(CELLS * CELLS).map((_, i) => (i >> 4 ? entry(i >> 4, i & 15) : 0));

const DISTANCE = table(
  (tile, cell) => Math.abs(rowOf(tile) - rowOf(cell)) + Math.abs(columnOf(tile) - columnOf(cell)),
);
// A line is coded in base 5: for each cell, 1 + the place of its tile if it belongs in that line.
const ROW_CODE = table((tile, cell) =>
  rowOf(tile) === rowOf(cell) ? (columnOf(tile) + 1) * 5 ** columnOf(cell) : 0,
);
const COLUMN_CODE = table((tile, cell) =>
  columnOf(tile) === columnOf(cell) ? (rowOf(tile) + 1) * 5 ** rowOf(cell) : 0,
);

/** Two moves for each tile that must leave its line for the rest to be in order. */
const CONFLICTS = new Int32Array(5 ** SIDE).map((_, code) => {
  const places = [...code.toString(5)].map(Number).filter(Boolean).reverse();
  const rising: number[] = [];
  for (const place of places) {
    rising.push(1 + Math.max(0, ...rising.filter((_, i) => places[i]! < place)));
  }
  return 2 * (places.length - Math.max(0, ...rising));
});

/** At 5 × cell: its neighbours, then -1. */
const NEIGHBOURS = new Int32Array(5 * CELLS).fill(-1);
for (let cell = 0; cell < CELLS; cell++) {
  const around = [cell - SIDE, cell - 1, cell + 1, cell + SIDE].filter(
    (to) => to >= 0 && to < CELLS && (rowOf(to) === rowOf(cell) || columnOf(to) === columnOf(cell)),
  );
  NEIGHBOURS.set(around, 5 * cell);
}

const tiles = new Int32Array(CELLS);
const rows = new Int32Array(SIDE);
const columns = new Int32Array(SIDE);

/** Whether the goal is within `left` moves. */
function search(gap: number, previous: number, bound: number, left: number): boolean {
  if (bound === 0) return true;
  for (let i = 5 * gap, from; (from = NEIGHBOURS[i]!) >= 0; i++) {
    if (from === previous) continue;
    const tile = tiles[from]!;
    const before = 16 * tile + from;
    const after = 16 * tile + gap;
    // Only the tile's own row and column can change, and a move along one keeps its order.
    const row = rows[rowOf(tile)]!;
    const column = columns[columnOf(tile)]!;
    const newRow = row + ROW_CODE[after]! - ROW_CODE[before]!;
    const newColumn = column + COLUMN_CODE[after]! - COLUMN_CODE[before]!;
    const conflicts =
      CONFLICTS[newRow]! - CONFLICTS[row]! + CONFLICTS[newColumn]! - CONFLICTS[column]!;
    const next = bound + DISTANCE[after]! - DISTANCE[before]! + conflicts;
    if (next >= left) continue;
    tiles[gap] = tile;
    rows[rowOf(tile)] = newRow;
    columns[columnOf(tile)] = newColumn;
    if (search(from, gap, next, left - 1)) return true;
    tiles[from] = tile;
    rows[rowOf(tile)] = row;
    columns[columnOf(tile)] = column;
  }
  return false;
}

/** The length of a shortest solution, which must exist. */
export function idaStar(start: readonly number[]): number {
  tiles.set(start);
  rows.fill(0);
  columns.fill(0);
  let bound = 0;
  start.forEach((tile, cell) => {
    bound += DISTANCE[16 * tile + cell]!;
    rows[rowOf(cell)]! += ROW_CODE[16 * tile + cell]!;
    columns[columnOf(cell)]! += COLUMN_CODE[16 * tile + cell]!;
  });
  for (const code of [...rows, ...columns]) bound += CONFLICTS[code]!;
  let limit = bound;
  while (!search(start.indexOf(0), -1, bound, limit)) limit += 2;
  return limit;
}
