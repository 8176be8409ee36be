import { expect, test } from 'vitest';
import { corpusBytes, corpusJson, describeCorpus } from '../../../../test/support/corpus.js';
import { Game } from '../../game/game.js';
import { createRandom } from '../../game/random.js';
import { finish } from '../../task/task.js';
import { readBoard } from '../testing/samples.js';
import { count } from './count.js';
import { findObstacle } from './obstacle.js';
import { scatter } from './testing/boards.js';
import { expectToSolve, firstSolutionOf, solutionOf } from './testing/replay.js';

/** Every tenth case, or all of them with FULL_CORPUS=1. */
const sample = (cases) => cases.filter((_, i) => process.env.FULL_CORPUS || i % 10 === 0);
const load = (name, date?) => readBoard(corpusBytes(`polyomino/boards/${name}`), date);
const SLOW = { timeout: 600_000 };

describeCorpus('solving the boards of iQPuzzle', () => {
  const boards = Object.entries<any>(corpusJson('polyomino/expected.json'));

  test('each solvable board is solved, and no other', SLOW, async () => {
    for (const [name, { solvable }] of boards) {
      const puzzle = await load(name);
      const game = new Game(puzzle);
      if (solvable) expectToSolve(game, solutionOf(game), name);
      else expect(solutionOf(game).status, name).toBe('unsolvable');
      expect(findObstacle(puzzle.board), name).toBeUndefined();
    }
  });

  test('also after careless play', SLOW, async () => {
    for (const [name] of sample(boards.filter(([, { solvable }]) => solvable))) {
      const game = scatter(new Game(await load(name)), createRandom(name));
      expectToSolve(game, firstSolutionOf(game), name);
    }
  });

  test('the counts are as expected', SLOW, async () => {
    const counted = boards.filter(([, { tilings }]) => tilings !== null);
    for (const [name, { tilings, distinct }] of sample(counted)) {
      const { board } = await load(name);
      expect(finish(count(board)), name).toEqual({ tilings, distinct, complete: true });
    }
  });

  test('so are those of each date', SLOW, async () => {
    for (const [name, dates] of Object.entries(corpusJson('polyomino/calendar.json'))) {
      for (const [day, tilings] of sample(Object.entries(dates))) {
        const puzzle = await load(name, `2024-${day.padStart(5, '01-')}`);
        expect(finish(count(puzzle.board)).tilings, day).toBe(tilings);
        const game = new Game(puzzle);
        expectToSolve(game, solutionOf(game), day);
      }
    }
  });
});
