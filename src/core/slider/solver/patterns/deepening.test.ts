import { expect, test } from 'vitest';
import { finish } from '../../../task/task.js';
import { createRules } from '../../rules.js';
import { toLayout } from '../layout.js';
import { bestFirst } from '../search/best-first.js';
import { MOST_BYTES } from '../search/memory.js';
import { toModel } from '../search/model.js';
import {
  dealt,
  expectPathSolves,
  forSeeds,
  goalOf,
  numbered,
  rectangle,
  walked,
} from '../testing/puzzles.js';
import { Deepening } from './deepening.js';

// Brute force cannot reach this far, so the judge is A*, which is itself held against it.
test('agrees with A* for any outline, place of the gap and goal', () =>
  forSeeds(16, (random) => {
    const outline = rectangle(
      ...[
        [4, 4],
        [4, 3],
        [2, 7],
        [5, 3],
        [3, 6],
        [4, 4],
      ][random(6)],
    );
    if (!random(3)) outline[random(3)][0] = -1;
    const solved = dealt(numbered(outline), random);
    const spare = random(2) * random(5);
    const rules = createRules(
      walked(solved, 100, random),
      goalOf(solved, (tile) => tile > spare),
      0,
    );
    if (rules.isSolved(rules.start)) return;
    const layout = finish(toLayout(rules.board, rules.start));
    const { length } = finish(bestFirst(finish(toModel(layout)), MOST_BYTES));

    const deepening = new Deepening(layout);
    expect(finish(deepening.search(length, () => true))).toBe('none');
    const path = finish(deepening.search(Infinity, () => true));
    expect(path).toHaveLength(length);
    expectPathSolves(rules, layout, path);
  }));
