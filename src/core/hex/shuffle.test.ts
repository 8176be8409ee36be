import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../game/random.js';
import { findFault, isSolved, solvedPosition } from './position.js';
import { packPosition } from './rules.js';
import { shuffle } from './shuffle.js';
import { isSolvable } from './solvable.js';
import { keyOf, reachable, shape } from './testing/positions.js';

describe('shuffle', () => {
  it.each([
    [2, 2, true],
    [1, 2, true],
    [1, 3, true],
    [1, 2, false],
    [4, 1, false],
  ])('deals every unsolved, solvable %i×%i (corners %s) equally often', (x, y, corners) => {
    const board = shape(x, y, corners);
    const wanted = reachable(board);
    wanted.delete(keyOf(solvedPosition(board)));
    const each = 100;
    const random = createRandom('uniform');
    const counts = new Map();
    for (let deal = 0; deal < each * wanted.size; deal++) {
      const key = keyOf(shuffle(board, random));
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(new Set(counts.keys())).toEqual(wanted);
    const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
    const freedom = wanted.size - 1;
    expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
  });

  it('deals a valid, solvable, unsolved board at any size', () => {
    const side = (min) => fc.integer({ min, max: 30 });
    fc.assert(
      fc.property(side(1), side(2), fc.boolean(), fc.string(), (x, y, corners, seed) => {
        const position = shuffle(shape(x, y, corners), createRandom(seed));
        expect(findFault(position)).toBe(-1);
        expect(isSolvable(position)).toBe(true);
        expect(isSolved(position)).toBe(false);
      }),
    );
  });

  it('leaves a board solved where no tile can move', () => {
    expect(shuffle(shape(4, 1, true), createRandom()).tiles).toEqual([1, 2, -1, 0]);
  });

  it('deals for a seed what every release has dealt', () => {
    const deal = (seed, ...board) => packPosition(shuffle(shape(...board), createRandom(seed)));
    expect([
      deal('monday', 3, 3, true),
      deal('monday', 3, 3, false),
      deal('2027-01-01', 2, 2, true),
      deal('2027-01-01', 4, 2, true),
      deal('', 1, 4, true),
      deal('söndag', 4, 4, false),
    ]).toMatchInlineSnapshot(`
      [
        "3x3c:3,5,0,1,14,6,-1,7,11,13,12,9,8,2,10,15,4,16,17",
        "3x3:9,2,4,14,0,17,13,6,1,18,15,8,16,7,12,3,10,11,5",
        "2x2c:5,4,2,3,-1,1,0",
        "4x2c:7,11,3,8,9,4,5,-1,6,1,2,0,10",
        "1x4c:0,-1,1,3,13,7,5,2,6,8,12,10,9,4,11,14",
        "4x4:33,10,30,22,6,36,12,8,21,16,0,11,32,28,25,14,2,13,29,23,20,34,31,17,26,27,24,15,7,1,18,19,3,5,4,9,35",
      ]
    `);
  });
});
