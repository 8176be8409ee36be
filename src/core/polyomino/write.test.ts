import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangeAround } from './arrange.js';
import { rectangle } from './shape.js';
import { cellsOf, readBoard, SMALL } from './testing/samples.js';
import { write } from './write.js';

test('any painted cells come back as they were, holes and islands too', async () => {
  const painted = fc.subarray(rectangle(6, 5), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(painted, painted, async (barrier, piece) => {
      const pieces = arrangeAround(6, 5, [{ id: 1, cells: piece }]);
      const text = write({ width: 6, height: 5, pieces, barriers: [{ cells: barrier }] });
      const { board } = await readBoard(text);
      expect(board.pieces).toEqual(pieces);
      expect(board.free).toEqual(
        rectangle(6, 5).filter((at) => !barrier.map(String).includes(`${at}`)),
      );
    }),
  );
});

test('writes the alpha of a colour first, as Qt reads it', async () => {
  const { design } = await readBoard(SMALL.replace('#3465A4', '#803465A4'));
  expect(write(design)).toContain('Color="#803465A4"');
});

test('a barrier of more islands than the limit on barriers is still written', async () => {
  const islands = rectangle(40, 40).filter(([x, y]) => x % 2 && y % 2);
  const pieces = [{ id: 1, cells: cellsOf('#', -2) }];
  const text = write({ width: 40, height: 40, pieces, barriers: [{ cells: islands }] });
  expect((await readBoard(text)).design.barriers).toEqual([{ cells: islands }]);
});

test('arranged pieces lie off the board and apart', () => {
  const piece = fc.subarray(rectangle(4, 4), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (shapes) => {
      const pieces = arrangeAround(
        5,
        4,
        shapes.map((cells, id) => ({ id, cells })),
      );
      const all = [...rectangle(5, 4), ...pieces.flatMap(({ cells }) => cells)].map(String);
      expect(new Set(all).size).toBe(all.length);
    }),
  );
});
