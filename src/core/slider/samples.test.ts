import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { distanceToGoal, readText } from './testing/puzzles.js';

const SAMPLES = 'demo/public/puzzles/slider/';

test.each(readdirSync(SAMPLES).filter((name) => name.endsWith('.puzzle')))(
  'the sample %s is sound',
  async (name) => {
    const rules = await readText(new Uint8Array(readFileSync(SAMPLES + name)));
    expect(rules.warnings).toEqual([]);
    // Having no warning proves the 15 and 8 puzzles solvable.
    if (rules.start.grid.flat().filter((block) => !block).length > 1) {
      expect(distanceToGoal(rules, rules.start)).toBeGreaterThan(10);
    }
  },
);
