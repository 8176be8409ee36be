import type { Point, Rules } from '../game/puzzle.js';

export interface PlacedPiece {
  /** The N of `BlockN`. */
  readonly id: number;
  /** May lie off the board. */
  readonly cells: readonly Point[];
}

export interface PolyominoPosition {
  readonly pieces: readonly PlacedPiece[];
}

export interface PolyominoMove {
  readonly piece: number;
  /** Where the piece lies afterwards, in any order. */
  readonly cells: readonly Point[];
  /** A turn or flip in place, which is not counted. */
  readonly turn?: boolean;
}

export interface PolyominoBoard {
  readonly width: number;
  readonly height: number;
  /** The cells to cover: the board without its barriers and the date. */
  readonly free: readonly Point[];
  /** Each piece where the file puts it. */
  readonly pieces: readonly PlacedPiece[];
  readonly notAllPiecesNeeded: boolean;
  readonly freestyle: boolean;
}

export type PolyominoRules = Rules<PolyominoPosition, PolyominoMove, PolyominoBoard>;
