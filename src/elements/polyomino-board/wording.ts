import type { Point } from '../../core/game/puzzle.js';
import type { PolyominoMove } from '../../core/polyomino/types.js';
import type { PolyominoBoard as Tag } from './polyomino-board.component.js';
import { isLoose, type Cells } from './table.js';

/** A longer list would be no help to a listener. */
const SPOKEN_CELLS = 12;

export const noRoom = (tag: Tag): string => tag.t('polyomino.noRoom', 'No room there.');

export const nameCells = (tag: Tag, cells: Cells): string =>
  cells
    .slice(0, SPOKEN_CELLS)
    .map(([x, y]: Point) => tag.t('polyomino.cell', 'row {y} column {x}', { x: x + 1, y: y + 1 }))
    .join(', ');

export const describeMove = (tag: Tag, { piece: id, cells }: PolyominoMove): string =>
  isLoose(tag.rules.board, cells) && !tag.rules.practice
    ? tag.t('polyomino.loose', 'Piece {id} is off the board.', { id })
    : tag.t('polyomino.pieceAt', 'Piece {id}: {cells}.', { id, cells: nameCells(tag, cells) });

/** How many solutions the reader has found, and of how many. A file's number may be too low. */
export function tally(tag: Tag): string {
  const n = tag.progress.record?.found?.length;
  const { solutions: total = 0 } = tag;
  if (!n)
    return total ? tag.t('polyomino.solutions', '{n} solution.|{n} solutions.', { n: total }) : '';
  return n > total
    ? tag.t('polyomino.found', '{n} found.', { n })
    : tag.t('polyomino.foundOf', '{n} of {total} found.', { n, total });
}

export function prompt(tag: Tag): string {
  const { hand, rules } = tag;
  if (hand && !hand.pointer) {
    if (hand.carried)
      return tag.t('polyomino.promptKeys', 'Arrows move, R turns, F flips, Enter drops.');
    const next = tag.t(
      'polyomino.promptHeld',
      'Tap the piece to turn it, or a cell to put it there.',
    );
    return hand.lifted ? `${noRoom(tag)} ${next}` : next;
  }
  const task = rules.practice
    ? tag.t('polyomino.promptFreestyle', 'Build any shape you like.')
    : rules.design.day
      ? tag.t('polyomino.promptCalendar', 'Cover all but the date.')
      : tag.t('polyomino.prompt', 'Drag the pieces to cover the board.');
  return `${task} ${tag.t('polyomino.promptTurn', 'Two taps turn a piece.')} ${tally(tag)}`;
}
