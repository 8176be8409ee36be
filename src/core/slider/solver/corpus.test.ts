import { expect, test } from 'vitest';
import { corpusBytes, corpusJson, describeCorpus } from '../../../../test/support/corpus.js';
import { createRules } from '../rules.js';
import { readText } from '../testing/puzzles.js';
import { expectSolves, rows, solveAll } from './testing/puzzles.js';

function expectOptimal(rules, length) {
  const { moves, optimal } = solveAll(rules);
  expect([moves.length, optimal]).toEqual([length, true]);
  expectSolves(rules, moves);
}

describeCorpus('the slider solver', () => {
  test.each(Object.entries(corpusJson('slider/expected.json')))('%s', async (name, expected) => {
    const rules = await readText(corpusBytes(`slider/${name}`));
    if (expected.solvable) expectOptimal(rules, expected.optimal);
    else expect(solveAll(rules).status).toBe('unsolvable');
  });

  // FULL_CORPUS=1 runs all hundred.
  const korf = corpusJson('slider/korf100.json').slice(0, process.env.FULL_CORPUS ? 100 : 10);
  test.each(korf)('Korf $id', ({ tiles, optimal }) => {
    expectOptimal(createRules(rows(tiles, 4), rows([...tiles.keys()], 4), 0), optimal);
  });
});
