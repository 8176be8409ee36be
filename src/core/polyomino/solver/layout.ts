import type { Task } from '../../task/task.js';
import { isOnBoard } from '../rules.js';
import type { PolyominoBoard, PolyominoPosition } from '../types.js';
import { cellAt } from './cell.js';
import { findTiling, type Finder } from './find-tiling.js';
import { BOARD_ORIGIN, freeCells, Region } from './region.js';
import { groupShapes, type Shape } from './shapes.js';

/** A piece as the reader has left it. */
export interface Piece {
  readonly index: number;
  readonly shape: number;
  /** Those of its cells that are on the board, in reading order. */
  readonly covers: Int32Array;
}

/** A position in the solver's terms. */
export class Layout {
  /** The pieces that lie wholly on the board. */
  readonly placed: readonly Piece[];

  private constructor(
    readonly shapes: readonly Shape[],
    readonly free: Int32Array,
    readonly pieces: readonly Piece[],
  ) {
    this.placed = pieces.filter(({ shape, covers }) => covers.length === shapes[shape]!.size);
  }

  static *of(board: PolyominoBoard, position: PolyominoPosition): Task<never, Layout> {
    const shapes = yield* groupShapes(position.pieces);
    const pieces: Piece[] = [];
    for (const [index, { cells }] of position.pieces.entries()) {
      const inside = cells.filter((point) => isOnBoard(board, point));
      const covers = new Int32Array(inside.map((point) => BOARD_ORIGIN + cellAt(point))).sort();
      const shape = shapes.findIndex((other) => other.pieces.includes(index));
      pieces.push({ index, shape, covers });
      yield;
    }
    return new Layout(shapes, freeCells(board), pieces);
  }

  /** What is left to do once the given pieces are off the board. */
  without(lifted: readonly Piece[]): Region {
    const whole = new Region(this.shapes, this.free);
    for (const piece of this.placed) {
      if (lifted.includes(piece)) continue;
      whole.stock[piece.shape]!--;
      for (const cell of piece.covers) whole.open[cell] = 0;
    }
    return new Region(this.shapes, whole.openCells(), whole.stock);
  }

  /** Looks for the tiles that complete the board once the given pieces are off it. */
  complete(lifted: readonly Piece[]): Finder {
    return findTiling(this.without(lifted));
  }
}
