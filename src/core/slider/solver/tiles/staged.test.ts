import { expect, test } from 'vitest';
import { createRandom } from '../../../game/random.js';
import { finish } from '../../../task/task.js';
import { createRules } from '../../rules.js';
import { distanceToGoal, gridOf } from '../../testing/puzzles.js';
import { toLayout } from '../layout.js';
import {
  dealt,
  expectPathSolves,
  forSeeds,
  goalOf,
  numbered,
  rectangle,
  walked,
} from '../testing/puzzles.js';
import { staged } from './staged.js';

/** The outcome, with any path checked. */
function outcomeOf(rules) {
  const layout = finish(toLayout(rules.board, rules.start));
  const path = finish(staged(layout));
  if (typeof path === 'string') return path;
  expectPathSolves(rules, layout, path);
  return 'solved';
}

const withWalls = (width, height, random, oneIn) =>
  rectangle(width, height).map((row, y) =>
    row.map((_, x) => (x + y > 1 && !random(oneIn) ? -1 : 0)),
  );

test('solves any walk of the gap, whatever the outline, the goal and the number of gaps', () =>
  forSeeds(120, (random) => {
    const outline = withWalls(2 + random(7), 2 + random(7), random, 5 + random(30));
    const solved = dealt(numbered(outline), random);
    const start = walked(solved, 3000, random);
    const [cared, removed] = [random(2) ? 1 + random(20) : 20, random(3) ? 0 : 1 + random(3)];
    const thinned = start.map((row) => row.map((tile) => (tile > 0 && tile <= removed ? 0 : tile)));
    const goal = goalOf(solved, (tile) => tile > removed && random(20) < cared);
    const outcome = outcomeOf(createRules(thinned, goal, 2 * random(2)));
    expect(removed ? ['solved', 'unknown'] : ['solved']).toContain(outcome);
  }));

test('says that there is no solution just when brute force does', () =>
  forSeeds(150, (random) => {
    const outline = withWalls(3 + random(2), 3, random, 3);
    if (outline.flat().filter((cell) => !cell).length > 8) return;
    const solved = dealt(numbered(outline), random);
    const rules = createRules(
      dealt(solved, random),
      goalOf(solved, () => random(3)),
      0,
    );
    const solvable = Number.isFinite(distanceToGoal(rules, rules.start));
    expect(outcomeOf(rules)).toBe(solvable ? 'solved' : 'none');
  }));

test.each([
  ['a ring', '..... .###. .....'],
  ['corridors with no square', '..... .#.#. ..... .#.#. .....'],
  ['two rooms and a corridor', '...##... ........ ...##...'],
])('solves %s', (_, outline) => {
  const solved = numbered(gridOf(outline));
  const start = walked(solved, 50_000, createRandom(outline));
  expect(outcomeOf(createRules(start, goalOf(solved), 0))).toBe('solved');
});

test('solves corridors of any length that form two loops', () =>
  forSeeds(8, (random) => {
    const [left, right, height] = [2 + random(6), 2 + random(6), 4 + random(4)];
    const outline = rectangle(left + right + 1, height).map((row, y) =>
      row.map((_, x) => (y % (height - 1) && ![0, left, left + right].includes(x) ? -1 : 0)),
    );
    const solved = dealt(numbered(outline), random);
    const start = walked(solved, 50_000, random);
    expect(outcomeOf(createRules(start, goalOf(solved), 0))).toBe('solved');
  }));

test('a second gap undoes parity', () => {
  const solved = numbered(rectangle(6, 6), 2);
  const start = solved.map((row) => row.map((tile) => ({ 1: 2, 2: 1 })[tile] ?? tile));
  expect(outcomeOf(createRules(start, goalOf(solved), 0))).toBe('solved');
});

test('solves a 15×15 board, and refuses it with two tiles exchanged', () => {
  const solved = numbered(rectangle(15, 15));
  const start = dealt(solved, createRandom('large'));
  const twin = start.map((row) => row.map((tile) => ({ 1: 2, 2: 1 })[tile] ?? tile));
  const outcomes = [start, twin].map((grid) => outcomeOf(createRules(grid, goalOf(solved), 0)));
  expect(outcomes.sort()).toEqual(['none', 'solved']);
});
