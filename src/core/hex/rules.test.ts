import { describe, expect, it } from 'vitest';
import { Game } from '../game/game.js';
import { cellsOf, DIRECTIONS, opposite } from './geometry.js';
import { isSolved, withTiles } from './position.js';
import { apply, dealRules, parseShape } from './rules.js';
import { shape } from './testing/positions.js';

const small = (corners, tiles) => withTiles(shape(2, 2, corners), tiles);
const outcomes = (position) =>
  DIRECTIONS.map((direction) => apply(position, { direction })?.tiles.join(' '));

describe('cellsOf', () => {
  it('lays out rows that grow and shrink', () => {
    const cells = cellsOf({ sizeX: 3, sizeY: 2 });
    expect(cells.map(({ x }) => x)).toEqual([1, 3, 5, 0, 2, 4, 6, 1, 3, 5]);
    expect(cells[4].neighbours).toEqual([1, 5, 8, 7, 3, 0]);
    expect(cells[0].neighbours).toEqual([-1, 1, 4, 3, -1, -1]);
    expect(cellsOf({ sizeX: 30, sizeY: 30 })).toHaveLength(2611);
  });
});

describe('apply', () => {
  it('with corners moves only a tile that touches both spaces', () => {
    expect(outcomes(small(true, [1, 2, 3, 0, -1, 4, 5]))).toEqual([
      '1 2 3 0 5 4 -1',
      undefined,
      '1 -1 3 0 2 4 5',
      '1 0 3 2 -1 4 5',
      undefined,
      '1 2 3 5 -1 4 0',
    ]);
  });

  it('without corners moves any neighbour of the space', () => {
    expect(outcomes(small(false, [0, 1, 2, 3, 4, 5, 6]))).toEqual([
      '2 1 0 3 4 5 6',
      undefined,
      undefined,
      undefined,
      '1 0 2 3 4 5 6',
      '3 1 2 0 4 5 6',
    ]);
  });

  it.each([true, false])('is undone by the opposite direction (corners %s)', (corners) => {
    let { start: position } = dealRules(shape(4, 3, corners), 'walk');
    for (let step = 0; step < 500; step++) {
      const direction = (step * step + (step >> 2)) % 6;
      const next = apply(position, { direction });
      if (next) expect(apply(next, { direction: opposite(direction) })).toEqual(position);
      position = next ?? position;
    }
  });

  it.each([{}, { direction: '1' }, { direction: 7 }, { direction: -2 }, { direction: 0.5 }, null])(
    'refuses %j',
    (move) => {
      const game = new Game(dealRules(shape(2, 2, false), undefined, true));
      expect(game.move(move)).toBe(false);
    },
  );
});

it('counts a board as solved whichever space is which', () => {
  expect(isSolved(small(true, [1, 2, 3, 4, 5, 0, -1]))).toBe(true);
  expect(isSolved(small(true, [1, 2, 3, 4, 5, -1, 0]))).toBe(true);
  expect(isSolved(small(false, [1, 2, 3, 4, 5, 0, 6]))).toBe(false);
});

describe('what is stored', () => {
  const rules = dealRules(shape(3, 3, true), 'monday');

  it('has keys that never change', () => {
    const random = dealRules(shape(3, 3, true));
    expect([rules.key, random.key, rules.recordKey(rules.start)]).toMatchInlineSnapshot(`
      [
        "07youfd0mz0ybg",
        "1ur7c2812vueem",
        "3x3c",
      ]
    `);
  });

  it('tells size, mode, seed and practice apart', () => {
    const others = [
      dealRules(shape(3, 2, true), 'monday'),
      dealRules(shape(3, 3, false), 'monday'),
      dealRules(shape(3, 3, true), 'tuesday'),
      dealRules(shape(3, 3, true), 'monday', true),
    ];
    expect(new Set([rules, ...others].map(({ key }) => key)).size).toBe(5);
  });

  it('unpacks a position of any size', () => {
    const { start } = dealRules(shape(30, 30, true));
    expect(rules.unpackPosition(rules.packPosition(start))).toEqual(start);
  });

  it.each([
    '',
    '31x2:0',
    '2x2:1,2,3',
    '2x2:1,2,3,4,5,6,',
    '2x2:1,1,3,4,5,6,0',
    '2x2c:0,1,2,3,4,5,-1',
  ])('refuses the packed position %j', (text) =>
    expect(rules.unpackPosition(text)).toBeUndefined(),
  );
});

describe('parseShape', () => {
  it('reads one side or two', () => {
    expect(parseShape('3', true)).toEqual(shape(3, 3, true));
    expect(parseShape(' 4 × 2 ', false)).toEqual(shape(4, 2, false));
  });

  it.each([
    ['big', 'syntax'],
    ['0', 'syntax'],
    ['2.5', 'syntax'],
    ['31', 'limit'],
    ['2x31', 'limit'],
    ['1', 'syntax'],
    ['4x1', 'syntax'],
  ])('refuses %s', (size, code) => {
    expect(() => parseShape(size, true)).toThrow(expect.objectContaining({ code }));
  });
});
