import type { Kind } from '../kinds.js';

declare const types: unique symbol;

/** A puzzle as `readPuzzle` returns it. Only `kind` is public. */
export interface Puzzle<Position = unknown, Move = unknown> {
  readonly kind: Kind;
  readonly [types]?: readonly [Position, Move];
}

export type Point = readonly [x: number, y: number];

/** Something that plays but looks wrong, or was left out. */
export interface Warning {
  readonly message: string;
  readonly line?: number;
}

/** How a game begins, where that is not simply the puzzle's start. */
export interface Opening<Position, Move> {
  /** Where `reset` goes: a shuffle, or a save's own start. */
  readonly start?: Position;
  /** Where undo ends, for a game whose earlier moves are not known. */
  readonly base?: { readonly position: Position; readonly moveCount: number };
  /** The moves from there, grouped as undo takes them back. */
  readonly gestures?: Iterable<Iterable<Move>>;
  readonly elapsed?: number;
  readonly assisted?: boolean;
  /** An opened save, which sets no record. */
  readonly unranked?: boolean;
  /** Play has reached the solution before. */
  readonly finished?: boolean;
}

/**
 * Everything that differs between kinds of puzzle, as one plain object.
 * Positions are immutable JSON and moves are small JSON.
 */
export interface Rules<Position = unknown, Move = unknown, Board = unknown> extends Puzzle<
  Position,
  Move
> {
  /** What the file says. Plain data, so that it can be posted to a solver's worker. */
  readonly board: Board;
  readonly start: Position;
  /** Set when the file is a saved game. */
  readonly opening?: Opening<Position, Move>;
  readonly warnings: readonly Warning[];
  /** Play has no end: no solve event and no record. */
  readonly practice?: boolean;

  /** The next position, or nothing for an illegal move. `move` is any object that a script passed. */
  apply(position: Position, move: Move): Position | undefined;
  /** What the move adds to the move count. */
  cost(move: Move): number;
  isSolved(position: Position): boolean;

  // Keys and packed text are stored with readers' games, so they can never change.

  /** A hash of what the puzzle means, never of its bytes. */
  readonly key: string;
  /** Equal for puzzles whose positions fit one another, such as a crossword and its correction. */
  readonly layout: string;
  /** Games with equal keys compete for one record; a game with none sets no record. */
  recordKey(start: Position): string | undefined;
  /** Tells solutions apart, where readers collect them. */
  solutionKey?(position: Position): string;

  packPosition(position: Position): string;
  /** Nothing, unless the text is a valid position. */
  unpackPosition(text: string): Position | undefined;
  /** Never empty. */
  packMove(move: Move): string;
  /** Need not validate, as the move goes through `apply`. */
  unpackMove(text: string): Move;
}
