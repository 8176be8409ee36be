import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpusJson, describeCorpus } from '../../../test/support/corpus.js';
import { cellsOf, DIRECTIONS } from './geometry.js';
import { findFault, solvedPosition, tileNumbers, withTiles } from './position.js';
import { apply } from './rules.js';
import { isSolvable } from './solvable.js';
import { keyOf, permutations, reachable, shape } from './testing/positions.js';

function* allPositions(board) {
  const cells = cellsOf(board);
  for (const order of permutations(tileNumbers(board))) {
    for (const [zero, { neighbours }] of cells.entries()) {
      for (const minusOne of board.corners ? neighbours.filter((cell) => cell >= 0) : [-1]) {
        let next = 0;
        const tile = (_, cell) => (cell === zero ? 0 : cell === minusOne ? -1 : order[next++]);
        yield withTiles(board, cells.map(tile));
      }
    }
  }
}

describe('isSolvable', () => {
  it.each([
    [2, 2, true, 60],
    [2, 2, false, 5040],
    [1, 2, true, 5],
    [1, 2, false, 24],
    [1, 3, true, 80],
    [2, 1, true, 1],
    [5, 1, true, 1],
    [5, 1, false, 5],
    [1, 1, false, 1],
  ])('agrees with a full search of %i×%i, corners %s', (sizeX, sizeY, corners, count) => {
    const board = shape(sizeX, sizeY, corners);
    const solvable = reachable(board);
    expect(solvable.size).toBe(count);
    const wrong = [...allPositions(board)].filter(
      (position) => isSolvable(position) !== solvable.has(keyOf(position)),
    );
    expect(wrong).toEqual([]);
  });

  it('holds along any play with corners, and fails once two tiles are swapped', () => {
    const side = (min) => fc.integer({ min, max: 7 });
    const walks = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 200, maxLength: 400 });
    fc.assert(
      fc.property(side(1), side(2), walks, (sizeX, sizeY, walk) => {
        let position = solvedPosition(shape(sizeX, sizeY, true));
        for (const direction of walk) position = apply(position, { direction }) ?? position;
        expect(findFault(position)).toBe(-1);
        expect(isSolvable(position)).toBe(true);
        const swapped = position.tiles.map((tile) => (tile === 1 ? 2 : tile === 2 ? 1 : tile));
        expect(isSolvable(withTiles(position, swapped))).toBe(false);
      }),
    );
  });
});

describeCorpus('isSolvable on the corpus', () => {
  it('agrees with every searched position', () => {
    for (const known of corpusJson('hex/optimal.json')) {
      expect(isSolvable(withTiles(known, known.start))).toBe(known.solvable);
    }
  });
});
