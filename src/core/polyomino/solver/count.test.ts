import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../task/task.js';
import { countTilings } from '../count-tilings.js';
import { rectangle } from '../shape.js';
import { cellsOf } from '../testing/samples.js';
import { CornerCount } from './corner-count.js';
import { count } from './count.js';
import { MaskSearch } from './mask-search.js';
import { freeCells, Region } from './region.js';
import { groupShapes } from './shapes.js';
import { smallPuzzles } from './testing/arbitrary.js';
import { boxOf, PENTOMINOES } from './testing/boards.js';
import { allTilings, countDistinct } from './testing/brute-force.js';

const dominoes = (width, height) =>
  boxOf(width, height, Array((width * height) / 2).fill(cellsOf('##')));

test('the counts are those of brute force', () => {
  fc.assert(
    fc.property(smallPuzzles, ({ board }) => {
      const tilings = allTilings(board);
      expect(finish(count(board))).toEqual({
        tilings: tilings.length,
        distinct: countDistinct(board.free, tilings),
        complete: true,
      });
    }),
    { numRuns: 300 },
  );
}, 60_000);

test('so are those of the searches for wide boards', () => {
  fc.assert(
    fc.property(smallPuzzles, ({ board }) => {
      const { length } = allTilings(board);
      for (const Search of [MaskSearch, CornerCount]) {
        const search = new Search(new Region(finish(groupShapes(board.pieces)), freeCells(board)));
        while (search.advance());
        expect(search.total, Search.name).toBe(length);
      }
    }),
    { numRuns: 200 },
  );
}, 60_000);

test.each([
  ['pentominoes on 10×6', boxOf(10, 6, PENTOMINOES), 9356, 2339],
  ['pentominoes on 3×20', boxOf(3, 20, PENTOMINOES), 8, 2],
  ['dominoes on 8×8', dominoes(8, 8), 12_988_816, 1_629_189],
  ['bars on 40×40', boxOf(40, 40, Array(40).fill(rectangle(40, 1))), 2, 1],
])('%s', (_, { board }, tilings, distinct) => {
  expect(finish(count(board))).toEqual({ tilings, distinct, complete: true });
});

test('partial counts and progress only grow, and never pass the whole', () => {
  const reports = [...count(boxOf(10, 6, PENTOMINOES).board)].filter(Boolean);
  expect(reports.length).toBeGreaterThan(20);
  reports.reduce((before, report) => {
    expect(report.best.complete).toBe(false);
    expect(report.best.tilings).toBeGreaterThanOrEqual(before.best.tilings);
    expect(report.progress).toBeGreaterThanOrEqual(before.progress);
    return report;
  });
  expect(reports.at(-1)).toMatchObject({ best: { tilings: 9356, distinct: 2339 }, progress: 1 });
});

test('areas that do not add up, and freestyle, have no tiling', () => {
  const none = { tilings: 0, distinct: 0, complete: true };
  expect(finish(count(boxOf(11, 5, PENTOMINOES).board))).toEqual(none);
  expect(finish(count(boxOf(10, 6, PENTOMINOES, { freestyle: true }).board))).toEqual(none);
});

test('countTilings counts, stops at its time limit and can be aborted', async () => {
  expect(await countTilings(dominoes(2, 3))).toEqual({ tilings: 3, distinct: 2, complete: true });
  const endless = boxOf(15, 16, Array(4).fill(PENTOMINOES).flat());
  expect(await countTilings(endless, { timeLimit: 20 })).toMatchObject({ complete: false });
  const controller = new AbortController();
  const counting = countTilings(endless, { signal: controller.signal });
  controller.abort('enough');
  await expect(counting).rejects.toBe('enough');
});

test('countTilings refuses another kind of puzzle', async () => {
  await expect(countTilings({ kind: 'hex' })).rejects.toMatchObject({
    name: 'PuzzleError',
    code: 'wrong-kind',
  });
});
