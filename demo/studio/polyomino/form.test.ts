import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countTilings, readPuzzle } from '../../../src/core/index.js';
import { placeAt, rectangle } from '../../../src/core/polyomino/shape.js';
import type { PolyominoRules } from '../../../src/core/polyomino/types.js';
import { formOf, recut, writeForm } from './form.js';

it('cuts any figure so that it can be solved, and reads the figure back', () =>
  fc.assert(
    fc.asyncProperty(
      fc.subarray(rectangle(5, 4), { minLength: 1 }),
      fc.string(),
      async (figure, seed) => {
        const form = { width: 8, height: 8, figure, pieces: [], autoCut: true, spares: false };
        const rules = (await readPuzzle(writeForm(recut(form, seed)))) as PolyominoRules;
        expect(rules.warnings).toEqual([]);
        expect((await countTilings(rules, { timeLimit: Infinity })).tilings).toBeGreaterThan(0);
        expect(formOf(rules.design).figure).toEqual(placeAt(figure));
      },
    ),
    { numRuns: 50 },
  ));
