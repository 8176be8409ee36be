import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../testing/samples.js';
import { findObstacle } from './obstacle.js';
import { smallPuzzles } from './testing/arbitrary.js';
import { puzzleOf } from './testing/boards.js';
import { allTilings } from './testing/brute-force.js';

test.each([
  [
    '#.##/.###',
    '## ## ##',
    'The area at 0,0 has one cell, and no choice of pieces adds up to that.',
  ],
  ['###/###', '## ####', 'Block2 fits nowhere on the board.'],
  [
    '.###/####/####/###.',
    '## ## ## ## ## ## ##',
    'Coloured like a chessboard, the board has 8 light and 6 dark cells, which the pieces cannot match.',
  ],
  ['###/###', '## ## ##', undefined],
  ['###/###', '## ##', undefined],
])('%s with %s', (art, pieces, message) => {
  const shapes = pieces.split(' ').map((piece) => cellsOf(piece));
  expect(findObstacle(puzzleOf(4, 4, cellsOf(art), shapes).board)).toBe(message);
});

test('a board with an obstacle has no tiling', () => {
  fc.assert(
    fc.property(smallPuzzles, ({ board }) => !findObstacle(board) || !allTilings(board).length),
    { numRuns: 500 },
  );
});
