import { createRandom } from '../../game/random.js';
import type { Task } from '../../task/task.js';
import { cellsOf } from '../geometry.js';
import type { HexPosition, HexShape } from '../types.js';
import { spotOf } from './distance.js';
import { planStages } from './stages.js';

/**
 * A shape as flat tables. Cells are numbered in reverse order of filling, so "still open" is
 * `cell < limit`, and a tile is known by the number of its home cell. A hole is where the spaces
 * are: a cell, or with corners a pair of cells. A move is `6 * hole + direction`.
 */
export interface Board {
  readonly size: number;
  /** The cells below this number are empty when solved. */
  readonly spaces: number;
  readonly limits: readonly number[];
  /** Each cell's index in reading order. */
  readonly order: readonly number[];
  /** The two cells of each hole, which are the same without corners. Hole 0 is the goal's. */
  readonly holeCells: Int32Array;
  /** By move: the tile's cell before (`size` if there is no such move) and after, and the new hole. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly next: Int32Array;
  /** A number for each cell, such that differences of it index the tables of distance. */
  readonly spot: Int32Array;
  /** Two random numbers a cell and two a tile; see `hashStep`. */
  readonly cellKeys: Int32Array;
  readonly tileKeys: Int32Array;
}

export interface State {
  /** The tile on each cell. What stands on an empty cell means nothing. */
  readonly tiles: Uint16Array;
  hole: number;
}

export function* createBoard(shape: HexShape): Task<never, Board> {
  const cells = cellsOf(shape);
  const size = cells.length;
  const spaces = shape.corners ? 2 : 1;
  const { order, limits } = yield* planStages(cells, spaces);
  yield;
  const rank = ranks(order);
  const around = order.map((index) => cells[index]!.neighbours.map((other) => rank[other] ?? -1));
  const moves = yield* tabulateMoves(around, shape.corners);
  const random = createRandom('keys');
  const keys = (): Int32Array => Int32Array.from({ length: 2 * size }, () => random(2 ** 32));
  return {
    size,
    spaces,
    limits,
    order,
    ...moves,
    spot: Int32Array.from(order, (index) => spotOf(cells[index]!.x, cells[index]!.row)),
    cellKeys: keys(),
    tileKeys: keys(),
  };
}

function ranks(order: readonly number[]): number[] {
  const rank = [...order];
  for (const [cell, index] of order.entries()) rank[index] = cell;
  return rank;
}

function* tabulateMoves(
  around: readonly number[][],
  corners: boolean,
): Task<never, Pick<Board, 'holeCells' | 'from' | 'to' | 'next'>> {
  const size = around.length;
  const holeCells: number[] = [];
  const holes = new Map<number, number>();
  const keyOf = (a: number, b: number): number => Math.max(a, b) * size + Math.min(a, b);
  for (const [a, others] of around.entries()) {
    if (a % 256 === 0) yield;
    for (const b of corners ? others.filter((other) => other >= 0 && other < a) : [a]) {
      holes.set(keyOf(a, b), holes.size);
      holeCells.push(a, b);
    }
  }
  const from = new Int32Array(6 * holes.size).fill(size);
  const to = new Int32Array(from.length);
  const next = new Int32Array(from.length);
  for (let move = 0; move < from.length; move++) {
    if (move % 2048 === 0) yield;
    for (let side = 0, first = 2 * Math.floor(move / 6); side < 2; side++) {
      const space = holeCells[first + side]!;
      const cell = around[space]![(move + 3) % 6]!;
      const other = corners ? holeCells[first + 1 - side]! : cell;
      if (cell < 0 || (corners && !around[cell]!.includes(other))) continue;
      from[move] = cell;
      to[move] = space;
      next[move] = holes.get(keyOf(cell, other))!;
    }
  }
  return { holeCells: new Int32Array(holeCells), from, to, next };
}

export function stateOf({ order, holeCells }: Board, position: HexPosition): State {
  const rank = ranks(order);
  const labels = order.map((index) => position.tiles[index]!);
  const isTaken = (cell: number): boolean => labels[cell]! > 0;
  let hole = 0;
  while (isTaken(holeCells[2 * hole]!) || isTaken(holeCells[2 * hole + 1]!)) hole++;
  return { tiles: Uint16Array.from(labels, (label) => rank[label - 1] ?? 0), hole };
}

export const copyState = ({ tiles, hole }: State): State => ({ tiles: tiles.slice(), hole });

export function play({ from, to, next }: Board, state: State, move: number): void {
  state.tiles[to[move]!] = state.tiles[from[move]!]!;
  state.hole = next[move]!;
}

/** The move that takes this one back. */
export const inverse = ({ next }: Board, move: number): number =>
  6 * next[move]! + ((move + 3) % 6);

export const isEmpty = ({ holeCells }: Board, hole: number, cell: number): boolean =>
  holeCells[2 * hole] === cell || holeCells[2 * hole + 1] === cell;

export function sumOverTiles(
  board: Board,
  { tiles, hole }: State,
  term: (tile: number, cell: number) => number,
): number {
  let sum = 0;
  for (let cell = 0; cell < board.size; cell++)
    if (!isEmpty(board, hole, cell)) sum += term(tiles[cell]!, cell);
  return sum;
}

/** What a tile's travel adds to one half (0 or 1) of a position's 64-bit hash. Solved hashes to 0. */
export const hashStep = (
  { cellKeys, tileKeys }: Board,
  half: number,
  tile: number,
  from: number,
  to: number,
): number =>
  Math.imul(tileKeys[2 * tile + half]!, cellKeys[2 * to + half]! - cellKeys[2 * from + half]!);

export const hashOf = (board: Board, state: State, half: number): number =>
  sumOverTiles(board, state, (tile, cell) => hashStep(board, half, tile, tile, cell)) | 0;
