import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSolution } from '../../find-solution.js';
import { Game } from '../../game/game.js';
import { readTpz } from '../read-tpz.js';
import { createRules } from '../rules.js';
import { largeGrid, oneWord, SMALL, SMALL_ROWS } from '../testing/samples.js';

const gameOf = (text, lang?) => new Game(createRules(readTpz(text), { lang }));

test('wrong letters come first, and each move mends one cell', async () => {
  const entry = fc.record({ x: fc.nat(4), y: fc.nat(3), letter: fc.constantFrom(...'ATEX') });
  await fc.assert(
    fc.asyncProperty(fc.array(entry), async (entries) => {
      const game = gameOf(SMALL);
      for (const move of entries) game.move(move);
      const { letters } = game.position;
      const open = letters.flatMap((row, y) =>
        row.filter((letter, x) => letter !== null && letter !== SMALL_ROWS[y][x]),
      );
      const { status, moves, optimal } = await findSolution(game);
      expect([status, optimal]).toEqual(['solved', true]);
      expect(moves.map(({ x, y }) => !letters[y][x])).toEqual(open.map((letter) => !letter).sort());
      expect(moves.every((move) => game.move(move)) && game.solved).toBe(true);
    }),
  );
});

test('the first letter given is one where two words cross', async () => {
  const { moves } = await findSolution(gameOf('4,4\n0,2/EE/ABC=x\n2,0/SS/DBE=y'));
  expect(moves[0]).toEqual({ x: 2, y: 2, letter: 'B' });
});

test.each([
  ['fr', 0],
  ['sv', 1],
])('in %s, A for Ä leaves %i to mend', async (lang, count) => {
  const game = gameOf(oneWord('ÄB'), lang);
  game.move({ x: 1, y: 0, letter: 'A' });
  expect((await findSolution(game)).moves).toHaveLength(1 + count);
});

test('a file without its solution is unknown', async () => {
  const crossword: any = readTpz(SMALL);
  delete crossword.cells[1][0].solution;
  expect(await findSolution(new Game(createRules(crossword)))).toEqual({
    status: 'unknown',
    moves: [],
    optimal: false,
  });
});

test('the largest grid is solved', async () => {
  const game = gameOf(largeGrid(100, 100));
  for (const move of (await findSolution(game, { timeLimit: 600_000 })).moves) game.move(move);
  expect(game.solved).toBe(true);
});
