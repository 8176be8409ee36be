import { finish } from '../../task/task.js';
import type { PolyominoBoard } from '../types.js';
import { pointOf } from './cell.js';
import { colorsBalance, misfitPart } from './prune.js';
import { BOARD_ORIGIN, freeCells, Region } from './region.js';
import { groupShapes } from './shapes.js';

/** Whether the pieces have as many cells as the board asks for. */
export function areasAgree({ pieces, free, notAllPiecesNeeded }: PolyominoBoard): boolean {
  const area = pieces.reduce((sum, { cells }) => sum + cells.length, 0);
  return notAllPiecesNeeded ? area >= free.length : area === free.length;
}

/**
 * Why a board has no tiling, where that shows without a search.
 * Areas that do not add up are left to the reader, which warns of them.
 */
export function findObstacle(board: PolyominoBoard): string | undefined {
  if (board.freestyle || !areasAgree(board)) return;
  const region = new Region(finish(groupShapes(board.pieces)), freeCells(board));
  const { shapes, cells, area, imbalance } = region;

  const part = misfitPart(region);
  if (part) {
    const size = part.length === 1 ? 'one cell' : `${part.length} cells`;
    const place = pointOf(part[0]! - BOARD_ORIGIN);
    return `The area at ${place} has ${size}, and no choice of pieces adds up to that.`;
  }
  const tooLarge = shapes.find(
    ({ size, forms }) =>
      size > region.slack && !forms.some((form) => cells.some((cell) => region.fits(form, cell))),
  );
  if (tooLarge) return `Block${board.pieces[tooLarge.pieces[0]!]!.id} fits nowhere on the board.`;
  if (!colorsBalance(region)) {
    const [light, dark] = [(area + imbalance) / 2, (area - imbalance) / 2];
    return `Coloured like a chessboard, the board has ${light} light and ${dark} dark cells, which the pieces cannot match.`;
  }
}
