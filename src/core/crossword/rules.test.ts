import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../game/game.js';
import { openSave } from '../game/open-save.js';
import { toSave } from '../game/save.js';
import { finish } from '../task/task.js';
import { readTpz } from './read-tpz.js';
import { createRules } from './rules.js';
import { oneWord, rowsOf, SMALL } from './testing/samples.js';

const rulesOf = (text, lang?) => createRules(readTpz(text), { lang });

/** SMALL, with its cell at 0,1 changed. */
function withCell(change) {
  const crossword: any = readTpz(SMALL);
  Object.assign(crossword.cells[1][0], change);
  return crossword;
}

test('a move sets, marks and erases a letter', () => {
  const game = new Game(rulesOf(SMALL));
  game.move({ x: 2, y: 1, letter: 'r', pencil: true });
  game.move({ x: 1, y: 0, letter: 'x', pencil: true });
  game.move({ x: 0, y: 1, letter: 'B', revealed: true });
  expect(rowsOf(game.position)).toEqual(['.X._.', 'B_R_.', '__.__', '..__.']);
  expect(game.position).toMatchObject({
    pencil: [
      [1, 0],
      [2, 1],
    ],
    revealed: [[0, 1]],
  });
  game.move({ x: 1, y: 0, letter: 'C' });
  game.move({ x: 0, y: 1, letter: '', revealed: true });
  expect(game.position).toMatchObject({ pencil: [[2, 1]], revealed: [] });
  expect(game.moveCount).toBe(5);
});

test.each([
  { x: 0, y: 0, letter: 'A' },
  { x: 9, y: 1, letter: 'A' },
  { x: '1', y: 1, letter: 'A' },
  { x: 1, y: 1 },
  { x: 1, y: 1, letter: 7 },
  { x: 1, y: 1, letter: ' ' },
  { x: 1, y: 1, letter: 'A\n' },
  { x: 1, y: 1, letter: 'A'.repeat(65) },
])('%j is illegal', (move: any) => {
  expect(new Game(rulesOf(SMALL)).move(move)).toBe(false);
});

test.each([
  ['CAFE', 'café', 'en', 'CAFE', true],
  ['CAFÉ', 'cafe', 'fr', 'CAFE', true],
  ['CAFÉ', 'cafè', 'fr', 'CAFE', true],
  ['ÉTE', 'été', 'fr', 'ÉTÉ', false],
  ['BÅT', 'bat', 'sv', 'BAT', false],
  ['BÅT', 'båt', 'sv', 'BÅT', true],
  ['AÑO', 'ano', 'es', 'ANO', false],
  ['Fuß', 'fuẞ', 'de', 'FUß', true],
  ['がく', 'かく', 'ja', 'かく', false],
])('for %s, %s in %s stands as %s; solved: %s', (answer, typed, lang, shown, solved) => {
  const game = new Game(rulesOf(oneWord(answer), lang));
  [...typed].forEach((letter, i) => game.move({ x: i + 1, y: 0, letter, pencil: true }));
  expect(rowsOf(game.position)).toEqual([`.${shown}`]);
  expect(game.solved).toBe(solved);
});

test('a given letter is there from the start and stays', () => {
  const game = new Game(createRules(withCell({ given: 'B' })));
  expect(game.move({ x: 0, y: 1, letter: '' })).toBe(false);
  expect(game.position.letters[1][0]).toBe('B');
});

test('saved letters open as moves that can be undone, and set no record', () => {
  const game = new Game(createRules(withCell({ saved: 'Q' })));
  expect([game.position.letters[1][0], game.unranked]).toEqual(['Q', true]);
  game.undo();
  expect(game.position.letters[1][0]).toBe('');
});

test('without a solution nothing solves, and the clues tell puzzles apart', () => {
  const blind = (clue) => {
    const crossword: any = readTpz(oneWord('A', clue));
    delete crossword.cells[0][1].solution;
    return createRules(crossword);
  };
  const game = new Game(blind('One'));
  game.move({ x: 1, y: 0, letter: 'é' });
  expect([game.position.letters[0][1], game.solved]).toEqual(['É', false]);
  expect(blind('One').key).not.toBe(blind('Two').key);
});

test('the key follows grid and answers, the layout only the grid', () => {
  const { key, layout } = rulesOf(SMALL);
  const [size, ...entries] = SMALL.trim().split('\n');
  expect(rulesOf([size, ...entries.reverse()].join('\n').replace('Side', 'Crew'), 'sv').key).toBe(
    key,
  );
  expect(createRules(withCell({ given: 'B' })).key).not.toBe(key);
  const corrected = rulesOf(SMALL.replace('CAT', 'RAT'));
  expect(corrected.key).not.toBe(key);
  expect(corrected.layout).toBe(layout);
  expect(rulesOf(SMALL.replace('5,4', '5,5')).layout).not.toBe(layout);
});

test('keys and packed text never change', () => {
  const game = new Game(rulesOf(SMALL));
  game.move({ x: 1, y: 0, letter: 'c', pencil: true });
  game.move({ x: 0, y: 1, letter: 'B', revealed: true });
  game.move({ x: 3, y: 3, letter: '1 a' });
  const { puzzle, layout, position, moves } = toSave(game);
  expect([puzzle, layout, position, moves]).toMatchInlineSnapshot(`
    [
      "02fs69v1islz2d",
      "0w772rb1232wii",
      "pCerBeeeeeeeem1 Am",
      "1ipC 5irB 18i1%20A",
    ]
  `);
});

test('any game survives its save', () => {
  const rules = rulesOf(SMALL);
  const move = fc.record({
    x: fc.nat(4),
    y: fc.nat(3),
    letter: fc.string({
      unit: fc.oneof(fc.constantFrom(...'emprß1 +%é'), fc.string({ unit: 'binary', maxLength: 1 })),
      maxLength: 3,
    }),
    pencil: fc.boolean(),
    revealed: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(move), (moves) => {
      const game = new Game(rules);
      for (const each of moves) game.move(each);
      expect(finish(openSave(rules, toSave(game))).position).toEqual(game.position);
      expect(rules.unpackPosition(rules.packPosition(game.position))).toEqual(game.position);
    }),
  );
});

test.each(['', 'e'.repeat(11), 'e'.repeat(13), `x${'e'.repeat(11)}`])(
  '%j is no position',
  (text) => {
    expect(rulesOf(SMALL).unpackPosition(text)).toBeUndefined();
  },
);
