import { expect, it } from 'vitest';
import { fuzz } from './testing/fuzz.js';

it('a damaged file of any format plays and saves, or is refused with a PuzzleError', async () => {
  const { played, refused, failures } = await fuzz('quick', 0, 5000);
  expect(failures).toEqual([]);
  // Damage that never plays, or always does, would show little.
  expect(Math.min(played, refused)).toBeGreaterThan(1000);
});
