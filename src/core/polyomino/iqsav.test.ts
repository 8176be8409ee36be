import { expect, test } from 'vitest';
import { Game } from '../game/game.js';
import { readIqsav } from './read-iqsav.js';
import { cellsOf, readBoard, SMALL } from './testing/samples.js';
import { writeIqsav } from './write-iqsav.js';

const saveOf = (...shapes) =>
  writeIqsav({
    position: { pieces: shapes.map((cells, i) => ({ id: i + 1, cells })) },
    moveCount: 123,
    elapsed: 3_723_900,
  });
const CORNER = cellsOf('#./##');
const DOMINO = cellsOf('#/#', 5, 5);

test('a written save sets position, move count and time, with nothing to undo', async () => {
  const rules = await readBoard(SMALL);
  const game = new Game(rules, readIqsav(rules, saveOf(CORNER, DOMINO)));
  expect(game.position.pieces.map(({ cells }) => cells)).toEqual([CORNER, DOMINO]);
  expect([game.moveCount, game.clock.elapsed, game.undo()]).toEqual([123, 3_723_000, false]);
});

test('quotes only padded base64, as Qt does', () => {
  expect(saveOf(CORNER)).toContain(
    'ElapsedTime="@ByteArray(MDE6MDI6MDM=)"\nNumOfMoves=@ByteArray(MTIz)\n',
  );
});

test('overlapping pieces return to their start', async () => {
  const rules = await readBoard(SMALL);
  expect(readIqsav(rules, saveOf(CORNER, cellsOf('##'))).base.position).toEqual(rules.start);
});

test.each([
  ['too few pieces', saveOf(CORNER), /another board/],
  ['too many pieces', saveOf(CORNER, DOMINO, DOMINO), /another board/],
  ['another shape', saveOf(DOMINO, CORNER), /another shape/],
  ['a damaged count', saveOf(CORNER, DOMINO).replace('MTIz', '!'), /Line 5: NumOfMoves/],
  ['a broken polygon', saveOf(CORNER, DOMINO).replace('0,0', '0'), /Line 8: Polygon/],
])('refuses a save with %s', async (_, text, message) => {
  const rules = await readBoard(SMALL);
  expect(() => readIqsav(rules, text)).toThrow(message);
});
