import { shuffled, type Random } from '../game/random.js';
import { cellsOf } from './geometry.js';
import { isSolved, solvedPosition, tileNumbers, withTiles } from './position.js';
import { isSolvable } from './solvable.js';
import type { HexPosition, HexShape } from './types.js';

/** False where no tile can ever move. */
export const canShuffle = ({ sizeX, sizeY, corners }: HexShape): boolean =>
  sizeY > 1 || (sizeX > 1 && !corners);

/** The tiles in a random order, but for those whose turn in reading order no move can change. */
function dealOrder(shape: HexShape, random: Random): number[] {
  const numbers = tileNumbers(shape);
  if (shape.sizeY === 1) return numbers;
  if (shape.sizeX > 1 || !shape.corners) return shuffled(numbers, random);
  return [1, ...shuffled(numbers.slice(1, -1), random), numbers.length];
}

/**
 * Uniform over the solvable positions that are not solved: it deals uniformly until one is.
 * Seeds are published, so the order in which it draws random numbers can never change.
 */
export function shuffle(shape: HexShape, random: Random): HexPosition {
  if (!canShuffle(shape)) return solvedPosition(shape);
  const cells = cellsOf(shape);
  for (;;) {
    const zero = random(cells.length);
    const minusOne = shape.corners ? cells[zero]!.neighbours[random(6)] : undefined;
    if (minusOne === -1) continue;
    const order = dealOrder(shape, random);
    let next = 0;
    const position = withTiles(
      shape,
      cells.map((_, cell) => (cell === zero ? 0 : cell === minusOne ? -1 : order[next++]!)),
    );
    if (isSolvable(position) && !isSolved(position)) return position;
  }
}
