import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../game/game.js';
import { orient, shift } from './shape.js';
import { cellsOf, demoText, readBoard, SMALL, withSetting } from './testing/samples.js';

const put = (piece, art, x, y, more = {}) => ({ piece, cells: cellsOf(art, x, y), ...more });

test('a board is solved when it is covered', async () => {
  const game = new Game(await readBoard(SMALL));
  expect(game.move(put(1, '#./##', 0, 0))).toBe(true);
  expect(game.solved).toBe(false);
  expect(game.move({ piece: 2, cells: cellsOf('##', 1).reverse() })).toBe(true);
  expect([game.solved, game.moveCount]).toEqual([true, 2]);
});

test.each([
  ['over another piece', put(2, '##', 1, 0), false],
  ['over a barrier', put(2, '##', 1, 1), false],
  ['in another shape', put(2, '#.#', 5, 5), false],
  ['between cells', put(2, '##', 5.5, 5), false],
  ['with a cell twice', { piece: 2, cells: [...cellsOf('#', 5), ...cellsOf('#', 5)] }, false],
  ['with no cells', { piece: 2, cells: [] }, false],
  ['that does not exist', put(3, '##', 5, 5), false],
  ['out of reach', put(2, '##', 1e6, 0), false],
  ['over the edge', put(2, '##', 2, 0), true],
])('a piece %s', async (_, move, legal) => {
  const game = new Game(await readBoard(SMALL));
  game.move(put(1, '##/#.', 0, 0));
  expect(game.move(move)).toBe(legal);
});

test('pieces collide off the board only in freestyle, which counts nothing', async () => {
  const onTop = put(2, '##', -3, 0);
  expect(new Game(await readBoard(SMALL)).move(onTop)).toBe(true);
  const game = new Game(await readBoard(withSetting('Freestyle=true')));
  expect(game.move(onTop)).toBe(false);
  expect([put(1, '#./##', 0, 0), put(2, '##', 1, 0)].every((move) => game.move(move))).toBe(true);
  expect([game.solved, game.moveCount]).toEqual([false, 0]);
});

test('a turn is free, but cannot carry a piece', async () => {
  const game = new Game(await readBoard(SMALL));
  expect(game.move(put(1, '##/.#', -3, 0, { turn: true }))).toBe(true);
  expect(game.move(put(1, '##/#.', 0, 0, { turn: true }))).toBe(false);
  expect(game.moveCount).toBe(0);
});

test('a spare piece must lie wholly off the board, and only where the file allows one', async () => {
  const spare = '[Block3]\nPolygon="0,0 | 2,0 | 2,1 | 0,1 | 0,0"\nStartPos="7,0"';
  const play = async (text, ...moves) => {
    const game = new Game(await readBoard(text + spare));
    expect([put(1, '#./##', 0, 0), ...moves].every((move) => game.move(move))).toBe(true);
    return game.solved;
  };
  const lenient = withSetting('NotAllPiecesNeeded=true');
  expect(await play(SMALL, put(2, '##', 1, 0))).toBe(false);
  expect(await play(lenient, put(2, '##', 1, 0))).toBe(true);
  expect(await play(lenient, put(2, '#/#', 1, -1), put(3, '##', 2, 0))).toBe(false);
});

describe('a calendar', () => {
  const open = (date) => readBoard(demoText('calendar.conf'), date);

  test('keeps the date uncovered', async () => {
    const { calendar, board } = await open('2026-08-23');
    expect(calendar.filter(({ today }) => today).map(({ cell }) => `${cell}`)).toEqual([
      '1,1',
      '1,5',
    ]);
    expect(board.free).toHaveLength(41);
    expect(board.free).not.toContainEqual([1, 5]);
  });

  test('is another puzzle on each date', async () => {
    expect((await open('2026-08-23')).key).not.toBe((await open('2027-08-23')).key);
  });

  test('refuses what is no date', async () => {
    await expect(open('23.8.2026')).rejects.toThrow(/YYYY-MM-DD/);
  });
});

describe('what is stored', () => {
  test('the key follows the meaning, not colours, start places or the date', async () => {
    const { key } = await readBoard(SMALL);
    const restyled = SMALL.replace('#3465A4', 'red')
      .replace('"4,0"', '"5,5"')
      .replace('2,0 | 2,1 | 0,1', '1,0 | 1,2 | 0,2');
    expect((await readBoard(restyled, '2030-01-01')).key).toBe(key);
    expect((await readBoard(SMALL.replace('"2,1"', '"0,1"'))).key).not.toBe(key);
    expect((await readBoard(withSetting('NotAllPiecesNeeded=true'))).key).not.toBe(key);
  });

  test('keys and packed text stay as they were released', async () => {
    const rules = await readBoard(SMALL);
    const solved = {
      pieces: [
        { id: 1, cells: cellsOf('#./##') },
        { id: 2, cells: cellsOf('##', 1) },
      ],
    };
    expect([
      rules.key,
      rules.solutionKey(solved),
      rules.packPosition(rules.start),
      rules.packMove(put(2, '#/#', 4, 0, { turn: true })),
    ]).toMatchInlineSnapshot(`
      [
        "0luzk8i1ssinw7",
        "1iwuawk18dn4zk",
        "-3,0,2;4,0,4",
        "2,4,0,8",
      ]
    `);
  });

  test('every legal move and position survives packing', async () => {
    const rules = await readBoard(demoText('square-5x5.conf'));
    const place = fc.integer({ min: -8, max: 8 });
    const step = fc.tuple(fc.nat(4), fc.nat(7), place, place);
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        let position = rules.start;
        for (const [index, symmetry, x, y] of steps) {
          const { id, cells } = position.pieces[index];
          const [[left, top]] = cells;
          const move = {
            piece: id,
            cells: shift(orient(shift(cells, -left, -top), symmetry), x, y),
          };
          const next = rules.apply(position, move);
          expect(rules.apply(position, rules.unpackMove(rules.packMove(move)))).toEqual(next);
          position = next ?? position;
        }
        expect(rules.unpackPosition(rules.packPosition(position))).toEqual(position);
      }),
    );
  });

  test.each(['', '0,0,0', '0,0,0;0,0,0', '-3,0,0;4,0,x', '-3,0,0;4,0,0;1'])(
    '“%s” is no position',
    async (text) => {
      expect((await readBoard(SMALL)).unpackPosition(text)).toBeUndefined();
    },
  );

  test('a solution is the same mirrored, or with equal pieces swapped', async () => {
    const { solutionKey } = await readBoard(SMALL.replace('"2,1"', '"9,9"'));
    const keyOf = (...arts) =>
      solutionKey({ pieces: arts.map((art, i) => ({ id: i + 1, cells: cellsOf(art) })) });
    const key = keyOf('#/#', '.##', '/.##');
    expect(keyOf('.##', '#/#', '/.##')).toBe(key);
    expect(keyOf('..#/..#', '##', '/##')).toBe(key);
    expect(keyOf('#/#', '.#/.#', '..#/..#')).not.toBe(key);
  });
});
