import type { Random } from '../../game/random.js';
import type { Task } from '../../task/task.js';
import { tolerance, type Letters } from './layout.js';
import type { PatternCost } from './pattern-cost.js';

const COLD = 0.12;

/** Turns a letter cell into a block or back, and returns what that costs. */
function flip(cost: PatternCost, cell: number): number {
  const before = cost.near(cell);
  cost.pattern.isLetter[cell]! ^= 1;
  return cost.near(cell) - before;
}

/** Improves the pattern within `region` by simulated annealing. A step flips up to three close cells. */
export function* anneal(
  cost: PatternCost,
  region: readonly number[],
  { heat, sweeps, random }: { heat: number; sweeps: number; random: Random },
): Task<never, void> {
  const { isLetter, locks, stride } = cost.pattern;
  const free = region.filter((cell) => !locks[cell]);
  const isFree = new Uint8Array(locks.length);
  for (const cell of free) isFree[cell] = 1;
  const flipped: number[] = [];
  const steps = sweeps * free.length;
  for (let step = 0; step < steps; step++) {
    if (step % 2048 === 0) yield;
    const left = 1 - step / steps;
    let cell = free[random(free.length)]!;
    let change = flip(cost, cell);
    flipped.length = 0;
    flipped.push(cell);
    for (let more = random(3); more > 0; more--) {
      cell += random(3) - 1 + (random(3) - 1) * stride;
      if (!isFree[cell] || flipped.includes(cell)) continue;
      change += flip(cost, cell);
      flipped.push(cell);
    }
    if (change > tolerance(COLD + (heat - COLD) * left * left, random(65536))) {
      for (const each of flipped) isLetter[each]! ^= 1;
    }
  }
}

/** Fixes one of the author's words where it disturbs the pattern and the other words least. */
export function pinWord(
  cost: PatternCost,
  word: number,
  letters: Letters,
  random: Random,
): boolean {
  const { pattern } = cost;
  const { isLetter, inside, locks, pinned, stride } = pattern;
  let best: { price: number; start: number; step: number } | undefined;
  for (const start of pattern.cells) {
    for (const [step, side] of [
      [1, stride],
      [stride, 1],
    ] as const) {
      const cells = letters.map((_, i) => start + i * step);
      const ends = [start - step, start + letters.length * step].filter((cell) => inside[cell]);
      const fits = (cell: number, i: number): boolean =>
        !!inside[cell] &&
        (!locks[cell] || (pinned[cell] === letters[i] && !locks[cells[i + 1] ?? 0]));
      if (!cells.every(fits) || ends.some((cell) => pinned[cell]! >= 0)) continue;
      const changed = [
        ...cells.filter((cell) => !isLetter[cell]),
        ...ends.filter((cell) => isLetter[cell]),
      ];
      let price = random(300) / 100;
      for (const cell of changed) price += flip(cost, cell) / 2;
      for (const cell of changed) isLetter[cell]! ^= 1;
      for (const cell of cells.filter((each) => !locks[each])) {
        for (const away of [-2, -1, 1, 2]) {
          if (pinned[cell + away * side]! >= 0) price += Math.abs(away) === 1 ? 8 : 1;
        }
      }
      if (!best || price < best.price) best = { price, start, step };
    }
  }
  if (!best) return false;
  for (let i = -1; i <= letters.length; i++) {
    const cell = best.start + i * best.step;
    pinned[cell] = letters[i] ?? -1;
    isLetter[cell] = i in letters ? 1 : 0;
    locks[cell]!++;
  }
  pattern.pins.set(pattern.keyOf(best.start, best.step, letters.length), word);
  return true;
}
