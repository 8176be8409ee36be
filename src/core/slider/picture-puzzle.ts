import { fail, quote } from '../game/error.js';
import { hash } from '../game/hash.js';
import { createRandom } from '../game/random.js';
import { MAX_SIDE, type PuzzRules } from './puzz.js';
import { createRules } from './rules.js';
import { dealClassic } from './shuffle.js';

/** Reads `4` or `5x3`. */
export function parseSize(size: string): [width: number, height: number] {
  const [, width = 0, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(size.trim()) ?? [];
  if (+width < 2 || +height < 2) {
    fail('syntax', `Expected a size such as 4 or 5x3, at least 2 a side, found ${quote(size)}.`);
  }
  if (+width > MAX_SIDE || +height > MAX_SIDE) {
    fail('limit', `The board is larger than the limit of ${MAX_SIDE}×${MAX_SIDE}.`);
  }
  return [+width, +height];
}

/** A shuffled puzzle whose tiles belong in reading order, with the gap last. */
export function picturePuzzle(size: string, seed?: string, image?: string): PuzzRules {
  const [width, height] = parseSize(size);
  const goal = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (y * width + x + 1) % (width * height)),
  );
  const record = hash(['slider', width, height]);
  return {
    ...createRules(dealClassic(goal, createRandom(seed)), goal, 0),
    key: hash([record, seed, image]),
    layout: hash([record, seed]),
    recordKey: () => record,
    image,
  };
}
