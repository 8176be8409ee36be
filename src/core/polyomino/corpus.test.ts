import { expect, test } from 'vitest';
import { corpusBytes, corpusJson, describeCorpus } from '../../../test/support/corpus.js';
import { readRules } from '../read-puzzle.js';

const load = (name): Promise<any> =>
  readRules(corpusBytes(`polyomino/boards/${name}`), { date: '2026-03-14' });

describeCorpus('the boards of iQPuzzle', () => {
  const boards = Object.entries<any>(corpusJson('polyomino/expected.json'));

  test('each has the expected pieces and cells', async () => {
    for (const [name, { solvable, tilings, distinct, benchmark, ...expected }] of boards) {
      const { board, design, calendar } = await load(name);
      const found = {
        width: board.width,
        height: board.height,
        freeCells: board.free.length + calendar.filter(({ today }) => today).length,
        pieces: board.pieces.length,
        pieceCells: board.pieces.flatMap(({ cells }) => cells).length,
        notAllPiecesNeeded: board.notAllPiecesNeeded,
        freestyle: board.freestyle,
        calendar: calendar.length > 0,
        declared: design.possibleSolutions ?? null,
      };
      expect(found, name).toEqual(expected);
    }
  });

  test('only the board whose areas do not add up has a warning', async () => {
    const warned = {};
    for (const [name] of boards) {
      const { warnings } = await load(name);
      if (warnings.length) warned[name] = warnings.map(({ message }) => message);
    }
    expect(warned).toEqual({
      'animals/ostrich5.conf': ['The pieces have 60 cells, but 57 are to be covered.'],
    });
  });
});
