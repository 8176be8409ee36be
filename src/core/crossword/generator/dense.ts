import type { Random } from '../../game/random.js';
import type { Task } from '../../task/task.js';
import { anneal, pinWord } from './anneal.js';
import { Filler } from './fill.js';
import type { Layout, Size } from './layout.js';
import type { Lexicon } from './lexicon.js';
import { PatternCost } from './pattern-cost.js';
import { Pattern, type Slot } from './pattern.js';

/** Around an empty slot, more and more slots are filled anew, with more and more work. */
const EFFORTS = [
  { slots: 10, budget: 100_000 },
  { slots: 22, budget: 600_000 },
  { slots: 40, budget: 2_500_000 },
];
/** How often the pattern may be changed around a slot that cannot be filled, for each cell. */
const REPAIRS_PER_CELL = 0.25;
const EXTRA_BITS = 0.3;

export interface Attempt {
  readonly size: Size;
  /** The words to build the grid around. */
  readonly own: readonly number[];
  /** For a list too poor to fill every corner. */
  readonly allowsBlanks: boolean;
}

/** One try at a full grid: the pattern first, then the words, a patch at a time. */
class DenseGrid {
  readonly pattern: Pattern;
  private readonly allowsBlanks: boolean;
  private readonly cost: PatternCost;
  /** By the key of their slot. */
  private words = new Map<number, number>();

  constructor(
    { size, allowsBlanks }: Attempt,
    private readonly lexicon: Lexicon,
    private readonly random: Random,
  ) {
    this.pattern = new Pattern(size);
    this.allowsBlanks = allowsBlanks;
    this.cost = new PatternCost(this.pattern, lexicon, allowsBlanks);
  }

  private anneal(region: readonly number[], heat: number, sweeps: number): Task<never, void> {
    return anneal(this.cost, region, { heat, sweeps, random: this.random });
  }

  *shape(own: readonly number[]): Task<never, void> {
    const { cells } = this.pattern;
    if (own.length) yield* this.anneal(cells, 1.5, 150);
    for (const word of own) {
      pinWord(this.cost, word, this.lexicon.words[word]!, this.random);
      yield* this.anneal(cells, 0.5, 15);
    }
    yield { progress: 0.1 };
    yield* this.anneal(cells, 1.3, 1200);
    this.words = new Map(this.pattern.pins);
  }

  *fill(): Task<never, boolean> {
    const { pattern, cost, random } = this;
    for (let repairs = 10 + REPAIRS_PER_CELL * pattern.cells.length; repairs > 0; repairs--) {
      const faults = pattern.faults(this.allowsBlanks);
      if (faults.length) {
        yield* this.anneal(pattern.around(faults[random(faults.length)]!, 3), 2.5, 300);
        continue;
      }
      const stuck = yield* this.fillSlots(pattern.slots());
      if (!stuck) return true;
      for (const cell of new Set(stuck.cells.flatMap((each) => pattern.around(each, 1)))) {
        cost.crossingBits[cell]! += EXTRA_BITS;
      }
      yield* this.anneal(pattern.around(stuck.cells[stuck.cells.length >> 1]!, 3), 1.8, 300);
    }
    return false;
  }

  /** Fills every slot, or returns the one that stands in the way. */
  private *fillSlots(slots: readonly Slot[]): Task<never, Slot | undefined> {
    const keys = new Set(slots.map(({ key }) => key));
    this.words = new Map([...this.words].filter(([key]) => keys.has(key)));
    for (const slot of slots) {
      let stuck: Slot | undefined;
      for (const effort of EFFORTS) {
        if (!this.words.has(slot.key)) stuck = yield* this.fillPatch(slot, slots, effort);
      }
      if (stuck) return stuck;
      yield { progress: 0.4 + (0.6 * this.words.size) / slots.length };
    }
    return undefined;
  }

  private *fillPatch(
    centre: Slot,
    slots: readonly Slot[],
    effort: (typeof EFFORTS)[number],
  ): Task<never, Slot | undefined> {
    const free = slots.filter(({ key }) => !this.pattern.pins.has(key));
    const crossing = ({ cells }: Slot): Slot[] =>
      free.filter((other) => other.cells.some((cell) => cells.includes(cell)));
    const patch = new Set([centre]);
    for (const slot of patch) {
      for (const other of crossing(slot)) if (patch.size < effort.slots) patch.add(other);
    }
    const rim = [...patch].flatMap(crossing).filter(({ key }) => !this.words.has(key));

    const letters = new Int32Array(this.pattern.inside.length).fill(-1);
    const used = new Set<number>();
    for (const slot of slots) {
      const word = this.words.get(slot.key);
      if (word === undefined || patch.has(slot)) continue;
      used.add(word);
      slot.cells.forEach((cell, i) => (letters[cell] = this.lexicon.words[word]![i]!));
    }
    const filler = new Filler(
      [...new Set([...patch, ...rim])],
      letters,
      used,
      this.lexicon,
      this.random,
    );
    const words = yield* filler.solve(patch.size, effort.budget);
    if (!words) return filler.hardest;
    [...patch].forEach(({ key }, i) => this.words.set(key, words[i]!));
    return undefined;
  }

  layout(): Layout {
    const { pattern } = this;
    const slots = pattern.slots();
    const placements = pattern.arrows().map(({ start, step, clue }, i) => {
      const side = { 1: 'E', [-1]: 'W', [pattern.stride]: 'S', [-pattern.stride]: 'N' };
      const word = this.words.get(slots[i]!.key)!;
      return { word, clueCell: pattern.pointOf(clue), code: side[step]! + side[start - clue]! };
    });
    return { ...pattern.size, placements };
  }
}

/** A full grid, or nothing if this try came to a dead end. */
export function* tryDense(
  attempt: Attempt,
  lexicon: Lexicon,
  random: Random,
): Task<never, Layout | undefined> {
  const grid = new DenseGrid(attempt, lexicon, random);
  yield* grid.shape(attempt.own);
  return (yield* grid.fill()) ? grid.layout() : undefined;
}
