import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../game/game.js';
import { createRandom } from '../../game/random.js';
import { createRules, isOnBoard } from '../rules.js';
import { orient, placeAt, rectangle } from '../shape.js';
import { cellsOf } from '../testing/samples.js';
import { smallPuzzles } from './testing/arbitrary.js';
import { boxOf, cutUp, PENTOMINOES, scatter } from './testing/boards.js';
import { allTilings } from './testing/brute-force.js';
import { expectToSolve, firstSolutionOf, solutionOf } from './testing/replay.js';

const isLift = (game, { cells }) => !cells.some((cell) => isOnBoard(game.rules.board, cell));

/** Some pieces on the board, and some over its edge. */
function messyGame(puzzle, seed) {
  const random = createRandom(`${seed}`);
  const game = new Game(puzzle);
  const { pieces, width, height } = puzzle.board;
  for (let tries = random(16); tries--;) {
    const { id, cells } = pieces[random(pieces.length)];
    const place = placeAt(orient(cells, random(8)), random(width + 1) - 1, random(height + 1) - 1);
    game.move({ piece: id, cells: place });
  }
  return game;
}

test('any position is solved with the fewest lifts, if brute force finds a tiling', () => {
  fc.assert(
    fc.property(smallPuzzles, fc.nat(), (puzzle, seed) => {
      const game = messyGame(puzzle, seed);
      const tilings = allTilings(puzzle.board).map((tiling) => tiling.map(String));
      const solution = solutionOf(game);
      if (!tilings.length) return void expect(solution.status).toBe('unsolvable');

      const placed = game.position.pieces.filter(({ cells }) =>
        cells.every((cell) => isOnBoard(puzzle.board, cell)),
      );
      const astray = (tiling) => placed.filter(({ cells }) => !tiling.includes(`${cells}`));
      const fewestLifts = Math.min(...tilings.map((tiling) => astray(tiling).length));
      const moved = placed.filter(({ id }) => solution.moves.some(({ piece }) => piece === id));
      expect(moved.length).toBe(fewestLifts);
      expect(solution.moves.slice(0, fewestLifts).every((move) => isLift(game, move))).toBe(true);

      // Each tile that is not yet there takes a move.
      const lying = placed.map(({ cells }) => `${cells}`);
      const missing = (tiling) => tiling.filter((tile) => !lying.includes(tile)).length;
      const overhangs = game.position.pieces.some((p) => !placed.includes(p) && !isLift(game, p));
      if (solution.optimal && !overhangs) {
        expect(solution.moves.length).toBe(Math.min(...tilings.map(missing)));
      }
      expectToSolve(game, solution);
    }),
    { numRuns: 400 },
  );
}, 60_000);

test('following the first move of each new solution ends solved', () => {
  for (const puzzle of [
    boxOf(10, 6, PENTOMINOES),
    boxOf(10, 12, [...PENTOMINOES, ...PENTOMINOES]),
  ]) {
    const game = scatter(new Game(puzzle), createRandom('stuck'));
    for (let left = 2 * puzzle.board.pieces.length; left && !game.solved; left--) {
      expect(game.move(firstSolutionOf(game).moves[0])).toBe(true);
    }
    expect(game.solved).toBe(true);
  }
}, 60_000);

test('an untouched board takes one move a piece, which is optimal', () => {
  const game = new Game(boxOf(10, 6, PENTOMINOES));
  const solution = solutionOf(game);
  expect([solution.moves.length, solution.optimal]).toEqual([12, true]);
  expectToSolve(game, solution);
});

test('with spare pieces, more moves than needed are never called optimal', () => {
  const shapes = ['#', '#', '##'].map((art) => cellsOf(art));
  const { moves, optimal } = solutionOf(
    new Game(boxOf(2, 1, shapes, { notAllPiecesNeeded: true })),
  );
  expect(optimal).toBe(moves.length === 1);
});

test('an overhanging piece goes straight to its place', () => {
  const game = new Game(boxOf(3, 1, [cellsOf('###')]));
  game.move({ piece: 1, cells: cellsOf('###', 1) });
  expect(solutionOf(game)).toEqual({
    status: 'solved',
    moves: [{ piece: 1, cells: cellsOf('###') }],
    optimal: true,
  });
});

test('a piece that starts on the board is lifted to beside it', () => {
  const pieces = [
    { id: 4, cells: cellsOf('#', 1) },
    { id: 7, cells: cellsOf('##', 0, 3) },
  ];
  const game = new Game(createRules({ width: 3, height: 1, pieces }));
  const solution = solutionOf(game);
  expect(solution).toMatchObject({
    optimal: false,
    moves: [{ piece: 4, cells: [[4, 0]] }, {}, {}],
  });
  expectToSolve(game, solution);
});

test.each([
  ['too many pieces', boxOf(11, 5, PENTOMINOES)],
  ['too few pieces', boxOf(13, 5, PENTOMINOES, { notAllPiecesNeeded: true })],
  ['freestyle', boxOf(10, 6, PENTOMINOES, { freestyle: true })],
  ['a board too narrow', boxOf(30, 2, PENTOMINOES)],
  ['bars of four on 10×10', boxOf(10, 10, Array(25).fill(cellsOf('####')))],
])('unsolvable: %s', (_, puzzle) => {
  expect(solutionOf(new Game(puzzle))).toEqual({ status: 'unsolvable', moves: [], optimal: false });
});

test.each([
  ['240 pentominoes', () => boxOf(30, 40, Array(20).fill(PENTOMINOES).flat())],
  ['128 long bars', () => boxOf(128, 128, Array(128).fill(rectangle(1, 128)))],
  ['four huge pieces', () => boxOf(128, 128, cutUp(rectangle(128, 128), 4, createRandom('cut')))],
])('a large board: %s', { timeout: 60_000 }, (_, puzzle) => {
  const game = new Game(puzzle());
  expectToSolve(game, solutionOf(game));
});
