import fc from 'fast-check';
import { createRandom } from '../../../game/random.js';
import { rectangle } from '../../shape.js';
import { cellsOf } from '../../testing/samples.js';
import { cutUp, puzzleOf } from './boards.js';

/** The last is a piece of two separate parts. */
const ODD_PIECES = ['#', '##', '###', '##/#', '##/##', '###/.#', '#.#'].map((art) => cellsOf(art));

/**
 * Small boards with holes, often symmetric or split. The pieces are a cut of the board, so some
 * are equal; then some are swapped for others of their size, and spare ones may be added.
 */
export const smallPuzzles = fc
  .record({
    width: fc.integer({ min: 1, max: 6 }),
    height: fc.integer({ min: 2, max: 4 }),
    holes: fc.nat(3),
    mirrored: fc.boolean(),
    swaps: fc.nat(2),
    spares: fc.constantFrom(0, 0, 1, 2),
    seed: fc.nat(),
  })
  .map(({ width, height, holes, mirrored, swaps, spares, seed }) => {
    const random = createRandom(`${seed}`);
    const barred = Array.from({ length: holes }, () => [random(width), random(height)]);
    if (mirrored) barred.push(...barred.map(([x, y]) => [width - 1 - x, y]));
    const free = rectangle(width, height).filter((a) => !barred.some((b) => `${a}` === `${b}`));
    const shapes = cutUp(free, Math.min(2 + random(4), Math.ceil(free.length / 2)), random);
    for (let i = 0; i < swaps && shapes.length; i++) {
      const at = random(shapes.length);
      const alike = ODD_PIECES.filter(({ length }) => length === shapes[at].length);
      shapes[at] = alike[random(alike.length)] ?? shapes[at];
    }
    for (let i = 0; i < spares; i++) shapes.push(ODD_PIECES[random(ODD_PIECES.length)]);
    return puzzleOf(width, height, free, shapes, { notAllPiecesNeeded: spares > 0 });
  })
  .filter(({ board }) => board.free.length > 0);
