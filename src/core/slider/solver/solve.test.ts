import { describe, expect, test } from 'vitest';
import { createRandom } from '../../game/random.js';
import { createRules } from '../rules.js';
import { distanceToGoal, KLOTSKI, rulesOf } from '../testing/puzzles.js';
import { solve } from './index.js';
import {
  dealt,
  expectSolves,
  forSeeds,
  goalOf,
  numbered,
  randomPuzzle,
  rectangle,
  solveAll,
  walked,
} from './testing/puzzles.js';

function expectExact(rules) {
  const distance = distanceToGoal(rules, rules.start);
  const { status, moves, optimal } = solveAll(rules);
  if (!Number.isFinite(distance)) return expect(status).toBe('unsolvable');
  expect({ status, length: moves.length, optimal }).toEqual({
    status: 'solved',
    length: distance,
    optimal: true,
  });
  expectSolves(rules, moves);
}

describe.each([0, 1, 2])('against brute force in mode %i', (mode) => {
  test('blocks of any shape', () =>
    forSeeds(400, (random) => expectExact(randomPuzzle(random, mode))));

  test('tiles, with walls, several gaps and goals that do not care', () =>
    forSeeds(60, (random) => {
      const outline = random(2) ? rectangle(3, 2) : rectangle(3, 3);
      if (outline.length > 2) for (const row of outline) row[random(3)] = -1;
      const solved = dealt(numbered(outline, 1 + random(2)), random);
      expectExact(
        createRules(
          dealt(solved, random),
          goalOf(solved, () => random(5)),
          mode,
        ),
      );
    }));

  test('a puzzle that is its own mirror image', () => {
    expectExact(rulesOf('12.3 .44. 5...', '.... .... .44.', mode));
    expectExact(rulesOf('1.1. 23.. .45.', '.... .11. ....', mode));
    expectExact(rulesOf('123 4.. ...', '... ... .1.', mode));
  });
});

test('Klotski takes 116 steps', () => {
  const rules = rulesOf(...KLOTSKI);
  const { moves, optimal } = solveAll(rules);
  expect([moves.length, optimal]).toEqual([116, true]);
  expectSolves(rules, moves);
});

test('a goal that cannot be met is refused without a search', () => {
  for (const goal of ['9. ..', '1. .1']) {
    expect(solveAll(rulesOf('12 ..', goal)).status).toBe('unsolvable');
  }
});

test('a roomy board is solved exactly, though its positions are past counting', () => {
  const start = rectangle(20, 20);
  for (let block = 1; block < 20; block++) start[block][(7 * block) % 20] = block;
  const goal = rectangle(20, 20);
  goal[19][19] = 1;
  const rules = createRules(start, goal, 0);
  const { moves, optimal } = solveAll(rules);
  expect([moves.length, optimal]).toEqual([30, true]);
  expectSolves(rules, moves);
});

test('a large board near its goal is solved exactly', () => {
  const solved = numbered(rectangle(15, 15));
  const rules = createRules(walked(solved, 40, createRandom('near')), goalOf(solved), 0);
  const { moves, optimal } = solveAll(rules);
  expect(optimal).toBe(true);
  expectSolves(rules, moves);
});

test('a shuffled 5×5 board gets ever shorter solutions, and the search ends by itself', () => {
  const solved = numbered(rectangle(5, 5));
  const rules = createRules(walked(solved, 20_000, createRandom('five')), goalOf(solved), 0);
  const reports = [...solve(rules.board, rules.start)].flatMap((report) => report?.best ?? []);
  const lengths = reports.map(({ moves }) => moves.length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
  expect(lengths.at(-1)).toBeLessThan(150);
  for (const { moves, optimal } of reports) {
    expect(optimal).toBe(false);
    expectSolves(rules, moves);
  }
});

test('a big block is taken across a board of tiles that must all be sorted', () => {
  const rules = rulesOf(
    'ee6543 eecba9 8721fd lhgimn qporst .vwxu.',
    '123456 789abc dfghil mnopqr stuvee wx..ee',
  );
  const task = solve(rules.board, rules.start);
  let step = task.next();
  while (!step.done && !step.value?.best) step = task.next();
  expectSolves(rules, step.value.best.moves);
});

test('searches that take turns do not disturb each other', () => {
  const puzzles = [0, 2].map((mode) => rulesOf(...KLOTSKI, mode));
  const tasks = puzzles.map(({ board, start }) => solve(board, start));
  const lengths = [];
  while (!lengths[0] || !lengths[1]) {
    tasks.forEach((task, i) => (lengths[i] ??= task.next().value?.moves?.length));
  }
  expect(lengths).toEqual([116, 76]);
});
