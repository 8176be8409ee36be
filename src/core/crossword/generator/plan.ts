import { fail } from '../../game/error.js';
import type { Task } from '../../task/task.js';
import { splitLetters } from '../letters.js';
import { MAX_GRID_SIDE } from '../types.js';
import { log2, type Letters, type Size } from './layout.js';
import type { Entry } from './word-list.js';

/** What is to be placed, and where. A word is known by its index in `entries`. */
export interface Plan {
  /** Without repeats or words too long for the grid. The first `ownCount` are the author's. */
  readonly entries: readonly Entry[];
  readonly words: readonly Letters[];
  readonly liking: readonly number[];
  readonly ownCount: number;
  /** The words to name if they are left out, also those that are too long. */
  readonly own: readonly string[];
  /** Those of the author's words that a full grid is built around. */
  readonly pins: readonly number[];
  /** None for a short list that may take the room it needs. */
  readonly size?: Size;
}

/** Up to here, all the words of a single list are the author's. */
const SHORT_LIST = 150;
/** With fewer words than this, they are packed one by one. */
export const DENSE_FROM_WORDS = 500;
const USUAL_SIDE = 13;
const LARGEST_CHOSEN_SIDE = 25;
/** The share of the cells that fixed words can take and still leave a dense fill possible. */
const PINNED_SHARE = 0.45;
const SORTED_RUN = 12;

const lengthOf = ({ word }: Entry): number => splitLetters(word).length;

/** Where a list turns alphabetical, as a dictionary does: from there on, order is no preference. */
function sortedFrom(entries: readonly Entry[]): number {
  for (let i = 1, start = 0; i < entries.length; i++) {
    const [previous, word] = [entries[i - 1]!.word, entries[i]!.word];
    // An author may sort too, but has few words under one letter.
    if (word < previous || word[0] !== previous[0]) start = i;
    else if (i - start >= SORTED_RUN) return start;
  }
  return entries.length;
}

/** How many of the first entries have at most `room` letters together. */
function countWithin(entries: readonly Entry[], room: number): number {
  const over = entries.findIndex((entry) => (room -= lengthOf(entry)) < 0);
  return over < 0 ? entries.length : over;
}

function sizeAround(own: readonly Entry[]): Size {
  let side = USUAL_SIDE;
  const isTight = (): boolean =>
    own.some((entry) => lengthOf(entry) > side) ||
    countWithin(own, 0.85 * PINNED_SHARE * side * side) < own.length;
  while (side < LARGEST_CHOSEN_SIDE && isTight()) side++;
  return { width: side, height: side };
}

/** Letters become numbers, the commonest first. */
function* encode(entries: readonly Entry[]): Task<never, Letters[]> {
  const counts = new Map<string, number>();
  const split: string[][] = [];
  for (const { word } of entries) {
    const letters = splitLetters(word);
    for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    if (split.push(letters) % 4096 === 0) yield;
  }
  const codes = new Map(
    [...counts].sort((a, b) => b[1] - a[1]).map(([letter], code) => [letter, code]),
  );
  return split.map((letters) => letters.map((letter) => codes.get(letter)!));
}

export function* planGrid(
  words: readonly Entry[],
  fill: readonly Entry[],
  wanted?: Size,
): Task<never, Plan> {
  const isLong = !fill.length && words.length > SHORT_LIST;
  const head = isLong ? sortedFrom(words) : 0;
  // A few words above a dictionary are all the author's.
  if (isLong && head <= SHORT_LIST && words.length >= DENSE_FROM_WORDS)
    return yield* planGrid(words.slice(0, head), words.slice(head), wanted);
  const size = wanted ?? (isLong ? sizeAround([]) : fill.length ? sizeAround(words) : undefined);
  const room = size ? PINNED_SHARE * size.width * size.height : 0;
  const own = isLong ? words.slice(0, countWithin(words, 0.85 * room)) : words;

  const longest = size ? Math.max(size.width, size.height) : MAX_GRID_SIDE - 1;
  const seen = new Set<string>();
  const usable = (list: readonly Entry[]): Entry[] =>
    list.filter((entry) => {
      const length = lengthOf(entry);
      return length > 1 && length <= longest && !seen.has(entry.word) && seen.add(entry.word);
    });
  const first = usable(own);
  const rest = usable(isLong ? words : fill);
  const entries = [...first, ...rest];
  if (!entries.length) fail('limit', `The list has no word of 2 to ${longest} letters.`);
  yield;

  const ranked = sortedFrom(rest);
  const liking = [
    ...first.map(() => 30),
    ...rest.map((_, i) => -log2(50 + (i < ranked ? i : rest.length))),
  ];
  return {
    entries,
    words: yield* encode(entries),
    liking,
    ownCount: first.length,
    own: [...new Set((words.length < DENSE_FROM_WORDS ? words : own).map(({ word }) => word))],
    pins: [...first.keys()].slice(0, countWithin(first, room)),
    size,
  };
}
