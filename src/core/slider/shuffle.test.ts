import { expect, test } from 'vitest';
import { hasGoalParity } from './parity.js';
import { picturePuzzle } from './picture-puzzle.js';
import { shuffle } from './shuffle.js';
import { distanceToGoal, gridOf, KLOTSKI, rulesOf } from './testing/puzzles.js';

const seeds = (count) => Array.from({ length: count }, (_, i) => `seed ${i}`);

test.each(['2', '3x2', '2x3'])('a picture puzzle of size %s is solvable and not solved', (size) => {
  for (const seed of seeds(60)) {
    const rules = picturePuzzle(size, seed);
    expect(distanceToGoal(rules, rules.start)).toBeGreaterThan(0);
  }
});

test('every solvable position but the goal is dealt', () => {
  expect(new Set(seeds(200).map((seed) => `${picturePuzzle('2', seed).start.grid}`)).size).toBe(11);
});

test('parity tells two swapped tiles', () => {
  expect(hasGoalParity(gridOf('123 54.'), gridOf('123 45.'))).toBe(false);
  expect(hasGoalParity(gridOf('12. 453'), gridOf('123 45.'))).toBe(true);
});

test('a seed deals the same in every release', () => {
  const packed = (rules, position = shuffle(rules, 'monday')) => rules.packPosition(position);
  const fifteen = picturePuzzle('4', 'monday', 'https://example.org/a.jpg');
  expect(shuffle(fifteen, 'monday')).toEqual(fifteen.start);
  expect({
    fifteen: packed(fifteen),
    keys: `${fifteen.key} ${fifteen.layout} ${fifteen.recordKey(fifteen.start)}`,
    wide: packed(picturePuzzle('5x3')),
    eight: packed(rulesOf('123 54.', '123 45.')),
    klotski: packed(rulesOf(...KLOTSKI)),
    pushing: packed(rulesOf(...KLOTSKI, 2)),
    skidding: packed(rulesOf('1..# .... 2... ..3.', '.... .1.. .... ....', 1)),
  }).toMatchInlineSnapshot(`
    {
      "eight": "54320",
      "fifteen": "40bef98cd7562a3",
      "keys": "0wbxjdw18wdwfz 0h7ug791wvbnnj 01jd4141efqnwi",
      "klotski": "4cbd130ije",
      "pushing": "6c1de08923",
      "skidding": "fc2",
      "wide": "a49321bd65c07e",
    }
  `);
});

test('progress goes by picture, size and seed, and records by size', () => {
  const puzzles = [
    ['4', 'a', 'x'],
    ['4', 'b', 'x'],
    ['4', 'a', 'y'],
    ['4', undefined, 'x'],
    ['3', 'a', 'x'],
  ].map((args) => picturePuzzle(...args));
  expect(new Set(puzzles.map(({ key }) => key)).size).toBe(5);
  expect(new Set(puzzles.map((rules) => rules.recordKey(rules.start))).size).toBe(2);
  expect(picturePuzzle(' 4 × 4 ', undefined, 'x').key).toBe(puzzles[3].key);
});

test('a site’s own picture keeps its progress when the site moves', () => {
  const keyOf = (host, site) =>
    picturePuzzle('4', 'a', `https://${host}/x.jpg`, `https://${site}`).key;
  expect(keyOf('old.example', 'old.example')).toBe(keyOf('new.example', 'new.example'));
  expect(keyOf('a.example', 'new.example')).not.toBe(keyOf('b.example', 'new.example'));
});

test.each([
  ['1', 'syntax'],
  ['4x1', 'syntax'],
  ['big', 'syntax'],
  ['4.5', 'syntax'],
  ['65', 'limit'],
])('size %s is refused', (size, code) => {
  expect(() => picturePuzzle(size)).toThrow(expect.objectContaining({ code }));
});

test('the largest picture puzzle is dealt', () => {
  expect(new Set(picturePuzzle('64').start.grid.flat()).size).toBe(4096);
});

test.each([
  ['Klotski', 0, ...KLOTSKI, 10],
  ['a hopeless start', 0, '123 54.', '123 45.', 0],
  ['a start walled off from its goal', 0, '1#... 2#...', '....1 .....', 0],
  ['a goal that names one cell of an L', 0, '11.2 1..2 .3..', '.... .... ..1.', 0],
  ['skidding blocks', 1, '1..# .... 2... ..3.', '.... .1.. .... ....', 1],
  ['pushing blocks', 2, '121. 33.4 ....', '.... .... .1.1', 1],
  ['one row', 0, '12...', '...12', 0],
])('a shuffle of %s can reach the goal', (_, mode, start, goal, moreThan) => {
  const rules = rulesOf(start, goal, mode);
  for (const seed of seeds(4)) {
    const position = shuffle(rules, seed);
    expect(rules.unpackPosition(rules.packPosition(position))).toEqual(position);
    expect(distanceToGoal(rules, position)).toBeGreaterThan(moreThan);
  }
});

test.each([
  ['1.', '.2'],
  ['1.', '..'],
  ['12', '21'],
])('%s with the goal %s has no shuffle', (start, goal) => {
  expect(shuffle(rulesOf(start, goal))).toBeUndefined();
});
