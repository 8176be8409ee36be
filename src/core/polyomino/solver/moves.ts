import type { Point } from '../../game/puzzle.js';
import type { Solution } from '../../task/solver.js';
import type { Task } from '../../task/task.js';
import { isOnBoard } from '../rules.js';
import { bounds, shift } from '../shape.js';
import type { PlacedPiece, PolyominoBoard, PolyominoMove } from '../types.js';
import { pointOf } from './cell.js';
import type { Layout, Piece } from './layout.js';
import { BOARD_ORIGIN } from './region.js';
import { cellsOf, type Tile } from './shapes.js';

/** A way to finish: the placed pieces to take off, and the tiles that fill what is then open. */
export interface Plan {
  readonly lifted: readonly Piece[];
  readonly tiles: readonly Tile[];
}

/** Back to the piece's start, or beside the board if that is not clear of it. */
function liftMove(board: PolyominoBoard, { id, cells }: PlacedPiece): PolyominoMove {
  const clear = !cells.some((point) => isOnBoard(board, point));
  return { piece: id, cells: shift(cells, clear ? 0 : board.width + 1 - bounds(cells)[0], 0) };
}

/**
 * No solution is shorter than this: every overhanging piece moves, and enough pieces to match
 * the open area come onto the board.
 */
function fewestMoves({ pieces, placed, shapes, free }: Layout): number {
  const sizeOf = ({ shape }: Piece): number => shapes[shape]!.size;
  let open = placed.reduce((area, piece) => area - sizeOf(piece), free.length);
  let moves = 0;
  const loose = pieces.filter((piece) => !placed.includes(piece));
  loose.sort((a, b) => b.covers.length - a.covers.length || sizeOf(b) - sizeOf(a));
  for (const piece of loose) {
    if (open <= 0 && !piece.covers.length) break;
    open -= sizeOf(piece);
    moves++;
  }
  return moves;
}

/** Spells a plan out as legal moves, lifts first. */
export function* writeMoves(
  board: PolyominoBoard,
  layout: Layout,
  { lifted, tiles }: Plan,
): Task<never, Solution<PolyominoMove>> {
  const moves: PolyominoMove[] = [];
  const loose = layout.pieces.filter((piece) => !layout.placed.includes(piece));
  const overhanging = new Set(loose.filter(({ covers }) => covers.length));
  // An overhanging piece has to move anyway, so it is the first choice among equals.
  const unused = [...new Set([...overhanging, ...lifted, ...loose])];
  const lift = (piece: Piece): void => {
    moves.push(liftMove(board, board.pieces[piece.index]!));
    overhanging.delete(piece);
  };

  const coveredBy = new Map<number, Piece>();
  for (const piece of overhanging) for (const cell of piece.covers) coveredBy.set(cell, piece);
  const waiting: { piece: Piece; cells: Point[]; blockers: Piece[] }[] = [];
  for (const tile of tiles) {
    const chosen = unused.findIndex(({ shape }) => shape === tile.form.shape);
    const piece = unused.splice(chosen, 1)[0]!;
    const cells = [...cellsOf(tile)];
    const under = new Set(cells.map((cell) => coveredBy.get(cell) ?? piece));
    waiting.push({
      piece,
      cells: cells.map((cell) => pointOf(cell - BOARD_ORIGIN)),
      blockers: [...under].filter((other) => other !== piece),
    });
    yield;
  }

  lifted.forEach(lift);
  unused.filter((piece) => overhanging.has(piece)).forEach(lift);
  const placements: PolyominoMove[] = [];
  while (waiting.length) {
    const ready = waiting.findIndex(
      ({ blockers }) => !blockers.some((one) => overhanging.has(one)),
    );
    if (ready < 0) {
      // Overhanging pieces are in each other's way.
      lift([...overhanging][0]!);
      continue;
    }
    const { piece, cells } = waiting.splice(ready, 1)[0]!;
    placements.push({ piece: board.pieces[piece.index]!.id, cells });
    overhanging.delete(piece);
  }
  moves.push(...placements);
  return { status: 'solved', moves, optimal: moves.length === fewestMoves(layout) };
}
