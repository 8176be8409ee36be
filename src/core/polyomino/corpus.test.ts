import { expect, test } from 'vitest';
import { corpusBytes, corpusJson, describeCorpus } from '../../../test/support/corpus.js';
import { Game } from '../game/game.js';
import { decodeText } from '../input/text.js';
import { readRules } from '../read-puzzle.js';
import { readIqsav } from './read-iqsav.js';
import { cellsOf, readBoard } from './testing/samples.js';
import { write } from './write.js';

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

  test('each is the same puzzle after writing and reading', async () => {
    for (const [name] of boards) {
      const rules = await load(name);
      const again = await readBoard(write(rules.design));
      expect([again.key, again.design.pieces], name).toEqual([rules.key, rules.design.pieces]);
    }
  });

  async function restore(board, save) {
    const rules = await load(`mini/${board}.conf`);
    const text = decodeText(corpusBytes(`polyomino/saves/${board}_${save}.iqsav`));
    return new Game(rules, readIqsav(rules, text));
  }

  test('the save with one move left is solved by it', async () => {
    const game = await restore('mini_005', 'one_move_left');
    expect([game.moveCount, game.clock.elapsed, game.solved]).toEqual([7, 65_000, false]);
    game.move({ piece: 3, cells: cellsOf('###/##.', 1, 1) });
    expect(game.solved).toBe(true);
  });

  test('the save at a dead end restores', async () => {
    const game = await restore('mini_001', 'dead_end');
    expect([game.moveCount, game.clock.elapsed]).toEqual([123, 3_723_000]);
    expect(game.position.pieces[0].cells).toEqual(cellsOf('#.../####'));
  });
});
