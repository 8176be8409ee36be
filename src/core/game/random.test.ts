import { expect, it } from 'vitest';
import { hash } from './hash.js';
import { createRandom, shuffled } from './random.js';

it('hashes and deals as every release does', () => {
  expect(hash(['å', 1])).toBe('05k805p1vaxtoo');
  expect(shuffled([1, 2, 3, 4, 5, 6, 7, 8], createRandom('monday'))).toEqual([
    6, 7, 5, 1, 8, 4, 2, 3,
  ]);
});

it('deals every order about equally often over seeds that differ in one character', () => {
  const counts = {};
  for (let seed = 0; seed < 24_000; seed++) {
    const order = shuffled([1, 2, 3, 4], createRandom(`${seed}`)).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(24);
  for (const count of Object.values<number>(counts))
    expect(Math.abs(count - 1000)).toBeLessThan(130);
});
