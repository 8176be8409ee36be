import type { Point } from '../../core/game/puzzle.js';
import { bounds, FLIP, placeAt, TURN_LEFT, TURN_RIGHT } from '../../core/polyomino/shape.js';
import type { PlacedPiece } from '../../core/polyomino/types.js';
import { carryTo, drop, gripOf, hold, sendBack, tell, turn } from './hand.js';
import type { PolyominoBoard as Tag } from './polyomino-board.component.js';
import { clamp, isLoose, type Cells } from './table.js';
import { nameCells } from './wording.js';

const ARROWS: Record<string, Point> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

const indexIn = (cells: Cells, [x, y]: Point): number =>
  cells.findIndex((cell) => cell[0] === x && cell[1] === y);

/** Takes the piece into the air, with its held cell at the cursor. */
function carry(tag: Tag, { id, cells }: PlacedPiece, grip = 0): void {
  const hand = { id, cells, grip, offset: [0, 0] as const, lifted: true, carried: true };
  hold(tag, { ...hand, cells: carryTo(hand, tag.cursor) });
  tell(tag);
}

/** Arrows move a cursor over the board, with the held piece if there is one. */
export function onKey(tag: Tag, key: string, shift: boolean): void {
  if (!tag.game) return;
  const { hand, pieces, rules, layout } = tag;
  const { board } = rules;
  const step = ARROWS[key];
  if (key === 'r' || key === 'f')
    return turn(tag, key === 'f' ? FLIP : shift ? TURN_LEFT : TURN_RIGHT);
  if (key === 'escape') {
    hold(tag);
    return tag.announce(tag.t('polyomino.letGo', 'Put back.'));
  }
  if (hand?.pointer) return;

  const [left, top, right, bottom] =
    board.freestyle && !layout.slots ? layout.table : [0, 0, board.width, board.height];
  const [x, y] = hand ? gripOf(hand) : tag.cursor;
  const [dx, dy] = step ?? [0, 0];
  const cursor = (tag.cursor = [clamp(x + dx, left, right - 1), clamp(y + dy, top, bottom - 1)]);
  const under = pieces.find(({ cells }) => indexIn(cells, cursor) >= 0);
  const confirm = key === 'enter' || key === ' ';

  if (step && hand) carry(tag, hand, hand.grip);
  else if (step) {
    const values = { cell: nameCells(tag, [cursor]), id: under?.id };
    tag.announce(
      under
        ? tag.t('polyomino.covered', 'Piece {id}, {cell}.', values)
        : board.freestyle || indexIn(board.free, cursor) >= 0
          ? tag.t('polyomino.empty', 'Empty, {cell}.', values)
          : tag.t('polyomino.blocked', 'Blocked, {cell}.', values),
    );
  } else if (!tag.interactive) return;
  else if (confirm && hand) drop(tag, hand.cells);
  else if (confirm && under) carry(tag, under, indexIn(under.cells, cursor));
  else if (confirm || key === 'n' || key === 'p') {
    const loose = pieces.filter(({ cells }) => isLoose(board, cells));
    const choice = loose[0] ? loose : pieces;
    const at = choice.findIndex(({ id }) => id === hand?.id);
    const { id, cells } = choice.at(key === 'p' ? Math.max(at, 0) - 1 : (at + 1) % choice.length)!;
    // The piece arrives whole, as near to the cursor as the edges allow.
    const [, , across, down] = bounds(placeAt(cells));
    const grip = cells.length >> 1;
    const [gripX, gripY] = placeAt(cells)[grip]!;
    tag.cursor = [
      clamp(x - gripX, left, right - across) + gripX,
      clamp(y - gripY, top, bottom - down) + gripY,
    ];
    carry(tag, { id, cells }, grip);
  } else {
    if (!hand && under) carry(tag, under);
    if (tag.hand) sendBack(tag);
  }
}
