import { fail } from '../../game/error.js';
import { createRandom, type Random } from '../../game/random.js';
import type { Task } from '../../task/task.js';
import { splitLetters } from '../letters.js';
import { cellsOfEntry } from '../tpz-codes.js';
import { MAX_GRID_SIDE, type Cell, type Crossword } from '../types.js';
import { packInto, packTightly } from './compact.js';
import { tryDense } from './dense.js';
import type { Layout, Size } from './layout.js';
import { Lexicon } from './lexicon.js';
import { measureDensity } from './measure.js';
import { DENSE_FROM_WORDS, planGrid, type Plan } from './plan.js';
import type { Entry } from './word-list.js';

export interface GenerateOptions {
  /** The author's words. Without `fill`, a long list is its own fill, its first words preferred. */
  readonly words: readonly Entry[];
  /** Words to fill the rest of the grid with. */
  readonly fill?: readonly Entry[];
  /** By default as small as a short list allows, and 13×13 or more for a long one. */
  readonly size?: Size;
  /** The same seed and lists give the same grid on any machine. */
  readonly seed?: string;
}

export interface Generated {
  readonly crossword: Crossword;
  /** The author's words that found no place. */
  readonly leftOut: readonly string[];
}

/** With fewer words than this, a grid without blanks is tried only once. */
const FULL_FROM_WORDS = 1500;
const TRIES = 6;

function toCrossword({ width, height, placements }: Layout, entries: readonly Entry[]): Crossword {
  const cells = Array.from({ length: height }, () => Array<Cell>(width).fill({ type: 'block' }));
  const words = [...placements]
    .sort((a, b) => a.clueCell[1] - b.clueCell[1] || a.clueCell[0] - b.clueCell[0])
    .map(({ word, clueCell, code }) => {
      const letters = splitLetters(entries[word]!.word);
      const points = cellsOfEntry(clueCell, code, letters.length);
      points.forEach(([x, y], i) => (cells[y]![x] = { type: 'letter', solution: letters[i] }));
      return { cells: points, clueCell, clue: entries[word]!.clue };
    });
  return { width, height, cells, words, warnings: [] };
}

/** Runs a part of the work, whose progress is the stretch from `from` to `to` of the whole. */
function* stretch<Result>(
  task: Task<never, Result>,
  from: number,
  to: number,
): Task<never, Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    const progress = step.value?.progress;
    yield progress === undefined ? undefined : { progress: from + (to - from) * progress };
  }
}

/** The best of a few full grids. After a dead end, later tries fix fewer words and may leave blanks. */
function* fillDensely(plan: Plan, size: Size, random: Random): Task<never, Layout | undefined> {
  const lexicon = new Lexicon(plan.words, plan.liking);
  let pins = plan.pins;
  let allowsBlanks = false;
  let best: { layout: Layout; merit: number } | undefined;
  // A large grid is an average of many patches already, and each try takes long.
  const tries = size.width * size.height > 900 ? 3 : TRIES;
  for (let attempt = 0; attempt < tries; attempt++) {
    const longestFirst = [...pins].sort((a, b) => plan.words[b]!.length - plan.words[a]!.length);
    if (!best) allowsBlanks = attempt >= (plan.words.length < FULL_FROM_WORDS ? 1 : tries - 2);
    const task = tryDense({ size, own: longestFirst, allowsBlanks }, lexicon, random);
    const layout = yield* stretch(task, 1 - 1 / (attempt + 1), 1 - 1 / (attempt + 2));
    if (!layout) {
      if (!best && attempt > 1) pins = pins.slice(0, Math.floor(pins.length * 0.85));
      continue;
    }
    const { clueShare, crossedShare, arrows } = measureDensity(toCrossword(layout, plan.entries));
    const placed = layout.placements.filter(({ word }) => word < plan.ownCount).length;
    const merit = placed + arrows / 4 + crossedShare - 2 * clueShare;
    if (!best || merit > best.merit) best = { layout, merit };
    const isComplete = placed >= pins.length && arrows === 6;
    if (isComplete && (attempt >= 2 || (clueShare <= 0.22 && crossedShare >= 0.8))) break;
  }
  return best?.layout;
}

function* arrange(plan: Plan, random: Random): Task<never, Layout> {
  const { size, words, ownCount } = plan;
  if (!size) return yield* packTightly(words, random);
  const dense = words.length >= DENSE_FROM_WORDS && (yield* fillDensely(plan, size, random));
  return dense || (yield* packInto(size, words, ownCount, random));
}

/** Makes an arrowword. Its length is set by the work done, never by the clock. */
export function* generate(options: GenerateOptions): Task<never, Generated> {
  const sides = options.size ? [options.size.width, options.size.height] : [];
  if (!sides.every((side) => Number.isInteger(side) && side >= 3 && side <= MAX_GRID_SIDE)) {
    fail('limit', `The size is ${sides.join('×')}; expected from 3×3 up to the limit of 100×100.`);
  }
  const plan = yield* planGrid(options.words, options.fill ?? [], options.size);
  const task = arrange(plan, createRandom(options.seed));
  let step = task.next();
  for (let progress = 0; !step.done; step = task.next()) {
    // Searches start over, but a progress bar must not go back.
    progress = Math.max(progress, step.value?.progress ?? 0);
    yield { progress };
  }
  const { placements } = step.value;
  if (!placements.length) fail('limit', 'None of the words fits a grid of this size.');
  const placed = new Set(placements.map(({ word }) => plan.entries[word]!.word));
  return {
    crossword: toCrossword(step.value, plan.entries),
    leftOut: plan.own.filter((word) => !placed.has(word)),
  };
}
