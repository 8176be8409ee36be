import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../game/game.js';
import { blocksOf, DIRECTIONS } from './blocks.js';
import { gridOf, KLOTSKI, rulesOf } from './testing/puzzles.js';

test.each([
  ['goes one square', 0, '1..', 'right', '.1.'],
  ['stops at the edge', 0, '1..', 'left'],
  ['stops at a block', 0, '12.', 'right'],
  ['stops at a fixed square', 0, '1#.', 'right'],
  ['moves an L as one', 0, '11. 1..', 'right', '.11 .1.'],
  ['moves separate cells as one', 0, '1.1.', 'right', '.1.1'],
  ['is held by any of its cells', 0, '121.', 'right'],
  ['skids to the edge', 1, '11...', 'right', '...11'],
  ['skids to a block', 1, '1 . . 2 .', 'down', '. . 1 2 .'],
  ['skids over its own cells', 1, '1.1...#', 'right', '...1.1#'],
  ['does not push when skidding', 1, '12.', 'right'],
  ['pushes a row one square', 2, '123..', 'right', '.123.'],
  ['pushes what the pushed block meets', 2, '12.. .23.', 'right', '.12. ..23'],
  ['pushes a block that it encloses', 2, '121.', 'right', '.121'],
  ['cannot push into a fixed square', 2, '12. .2#', 'right'],
  ['cannot push off the board', 2, '.12', 'right'],
])('a block %s', (_, mode, start, direction, after) => {
  const rules = rulesOf(start, start, mode);
  expect(rules.apply(rules.start, { block: 1, direction })?.grid).toEqual(after && gridOf(after));
  expect(rules.start.grid).toEqual(gridOf(start));
});

test.each([
  { block: 0, direction: 'right' },
  { block: -1, direction: 'right' },
  { block: 7, direction: 'right' },
  { block: '1', direction: 'right' },
  { block: 1, direction: 'constructor' },
  { block: 1 },
  null,
])('%j is no move', (move) => {
  expect(new Game(rulesOf('1.#.', '.1..')).move(move)).toBe(false);
});

test('a goal may name one cell of a block', () => {
  const game = new Game(rulesOf('11.', '..1'));
  expect(game.solved).toBe(false);
  game.move({ block: 1, direction: 'right' });
  expect(game.solved).toBe(true);
});

test('any play keeps the blocks whole, and packs and unpacks', () => {
  const move = fc.record({
    block: fc.integer({ min: 1, max: 5 }),
    direction: fc.constantFrom(...DIRECTIONS),
  });
  const sizes = ({ grid }) => [...blocksOf(grid).values()].map((cells) => cells.length);
  fc.assert(
    fc.property(fc.constantFrom(0, 1, 2), fc.array(move, { size: 'medium' }), (mode, moves) => {
      const rules = rulesOf('.1.2..2 11.#... .3..44. ...5... ....... .......', '1', mode);
      let position = rules.start;
      for (const move of moves) {
        expect(rules.unpackMove(rules.packMove(move))).toEqual(move);
        position = rules.apply(position, move) ?? position;
      }
      expect(sizes(position)).toEqual(sizes(rules.start));
      expect(rules.unpackPosition(rules.packPosition(position))).toEqual(position);
    }),
  );
});

test.each(['', '0', '023', '01', '25', '04', '0z', '0-', '0 '])('“%s” is no position', (text) => {
  expect(rulesOf('112 .#.', '... ...').unpackPosition(text)).toBeUndefined();
});

test('what is stored never changes', () => {
  const rules = rulesOf(...KLOTSKI);
  expect(rules.packPosition(rules.start)).toBe('10389bdegj');
  expect(rules.packMove({ block: 10, direction: 'left' })).toBe('10L');
  expect([rules.key, rules.layout]).toMatchInlineSnapshot(`
    [
      "0vfsfs00nqkdfd",
      "03jhawd1xbq8t0",
    ]
  `);
});

test('only the author’s start competes for the record', () => {
  const rules = rulesOf(...KLOTSKI);
  expect(rules.recordKey(structuredClone(rules.start))).toBe(rules.key);
  expect(
    rules.recordKey(rules.apply(rules.start, { block: 9, direction: 'right' })),
  ).toBeUndefined();
  expect(rulesOf(...KLOTSKI, 2).key).not.toBe(rules.key);
});
