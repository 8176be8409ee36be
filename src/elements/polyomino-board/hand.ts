import type { Point } from '../../core/game/puzzle.js';
import { isOnBoard } from '../../core/polyomino/rules.js';
import { bounds, cellKey, orient, placeAt, shapeKey, shift } from '../../core/polyomino/shape.js';
import type { PlacedPiece } from '../../core/polyomino/types.js';
import type { PolyominoBoard as Tag } from './polyomino-board.component.js';
import { clearPlace, isLoose, nearest, type Cells } from './table.js';
import { noRoom } from './wording.js';

/** The piece that the reader holds. Nothing here is part of the game until it is played. */
export interface Hand {
  readonly id: number;
  cells: Cells;
  /** The index of the cell by which it is held, and about which it turns. */
  grip: number;
  /** Above the others: carried, or turned where it has no room. */
  lifted?: boolean;
  /** Taken from its place, so that putting it down is a move. */
  carried?: boolean;
  /** While dragged: the pointer in the picture, and how far from the middle of the held cell. */
  pointer?: Point;
  offset: Point;
}

export const gripOf = ({ cells, grip }: Hand): Point => cells[grip]!;

export const pieceOf = (tag: Tag, id: number): PlacedPiece =>
  tag.pieces.find((piece) => piece.id === id)!;

export function hold(tag: Tag, hand?: Hand): void {
  tag.hand = hand;
  tag.notice = undefined;
  tag.requestUpdate();
}

/** The held piece with one of its cells, by default the held one, on another cell. */
export const carryTo = (hand: Hand, [x, y]: Point, [fromX, fromY] = gripOf(hand)): Cells =>
  shift(hand.cells, x - fromX, y - fromY);

export const isLegal = (tag: Tag, cells: Cells, turn?: boolean): boolean =>
  !!tag.rules.apply(tag.position!, { piece: tag.hand!.id, cells, turn });

/** Legal, and with nothing over the edge. */
export const liesWell = (tag: Tag, cells: Cells): boolean =>
  cells.every((cell) => isOnBoard(tag.rules.board, cell)) && isLegal(tag, cells);

/** Where the held piece can lie loose near there, if possible without hiding another. */
export function park(tag: Tag, cells: Cells, turn?: boolean): Cells | undefined {
  const { board } = tag.rules;
  const others = tag.pieces.flatMap(({ id, cells }) => (id === tag.hand!.id ? [] : cells));
  const clear = clearPlace(board, tag.layout, cells, new Set(others.map(cellKey)));
  return clear && isLegal(tag, clear, turn)
    ? clear
    : nearest(cells, (place) => isLoose(board, place) && isLegal(tag, place, turn));
}

/** Says where the held piece is. */
export function tell(tag: Tag): void {
  const { id, cells, lifted } = tag.hand!;
  const blocked = lifted && !isLegal(tag, cells);
  tag.announce(`${blocked ? noRoom(tag) : ''} ${tag.describeMove({ piece: id, cells })}`);
}

/** Puts the held piece down. Where it already lies, that is no move. */
export function drop(tag: Tag, cells?: Cells): void {
  const { id } = tag.hand!;
  if (!cells || !isLegal(tag, cells)) {
    tag.effect = [id];
    return tag.announce(noRoom(tag));
  }
  const own = new Set(pieceOf(tag, id).cells.map(cellKey));
  hold(tag);
  if (!cells.every((cell) => own.has(cellKey(cell)))) tag.play([{ piece: id, cells }]);
}

/** Returns the held piece to where it started, or to the tray, turned as it is. */
export function sendBack(tag: Tag): void {
  const { id, cells } = tag.hand!;
  const { board, start } = tag.rules;
  const from = pieceOf(tag, id).cells;
  const loose = isLoose(board, from);
  const [x, y] = bounds(loose ? from : start.pieces.find((piece) => piece.id === id)!.cells);
  const place = park(tag, placeAt(cells, x, y), loose) ?? park(tag, placeAt(cells, board.width));
  if (!loose) return drop(tag, place);
  hold(tag);
  if (place && shapeKey(cells) !== shapeKey(from))
    tag.play([{ piece: id, cells: place, turn: true }]);
}

/** Turns or flips the held piece about its held cell. With no room it stays in the air. */
export function turn(tag: Tag, symmetry: number): void {
  const { hand, hinted } = tag;
  if (!hand) return;
  const [x, y] = gripOf(hand);
  let cells: Cells = shift(orient(shift(hand.cells, -x, -y), symmetry), x, y);
  if (!hand.carried) {
    if (isLoose(tag.rules.board, pieceOf(tag, hand.id).cells))
      cells = park(tag, cells, true) ?? cells;
    hand.lifted = !tag.play([{ piece: hand.id, cells, turn: true }]);
    // A hint still holds after a turn, which is often needed to follow it.
    tag.hinted = hinted;
  }
  hand.cells = cells;
  hand.offset = orient([hand.offset], symmetry)[0]!;
  tag.effect = [hand.id, symmetry];
  hold(tag, hand);
  if (hand.lifted) tell(tag);
}
