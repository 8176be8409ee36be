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

/** `#rrggbb`, or `#rrggbbaa` with the alpha last as in CSS. Never a file's own text. */
export type Color = string;

/** A piece or a barrier, where the file puts it. */
export interface Figure {
  readonly cells: readonly Point[];
  readonly color?: Color;
  readonly borderColor?: Color;
}

/** The look of a calendar's days or months. `color` and `borderColor` mark the reader's date. */
export interface LabelStyle {
  readonly color?: Color;
  readonly borderColor?: Color;
  readonly textColor?: Color;
  readonly textHighlightColor?: Color;
}

/** Everything in a `.conf` file, as plain data. */
export interface BoardDesign {
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly (PlacedPiece & Figure)[];
  /** Only their cells on the board, none twice. One with no colour is a cut-out. */
  readonly barriers?: readonly Figure[];
  readonly notAllPiecesNeeded?: boolean;
  readonly freestyle?: boolean;
  /** What the file claims, which may be wrong. */
  readonly possibleSolutions?: number;
  /** The natural size of a cell, in pixels. */
  readonly gridSize?: number;
  readonly background?: Color;
  readonly color?: Color;
  readonly borderColor?: Color;
  readonly gridColor?: Color;
  /** Makes the board a calendar. */
  readonly day?: LabelStyle;
  readonly month?: LabelStyle;
}

/** A labelled cell of a calendar board. */
export interface CalendarCell {
  readonly cell: Point;
  readonly unit: 'day' | 'month';
  /** Counts from 1. */
  readonly value: number;
  /** Part of the reader's date, so it must stay uncovered. */
  readonly today: boolean;
}

export interface PolyominoRules extends Rules<PolyominoPosition, PolyominoMove, PolyominoBoard> {
  readonly design: BoardDesign;
  /** Empty unless the board is a calendar. */
  readonly calendar: readonly CalendarCell[];
  solutionKey(position: PolyominoPosition): string;
}
