import type { Random } from '../../game/random.js';
import type { Task } from '../../task/task.js';
import type { Lexicon } from './lexicon.js';
import type { Slot } from './pattern.js';

/** A slot during the search. The first `size` of `words` still fit; backing up only resets `size`. */
interface Open {
  readonly slot: Slot;
  readonly words: Int32Array;
  size: number;
  /** For each cell, the open slot that crosses there. */
  readonly crossing: (Open | undefined)[];
  /** Grows with each dead end here, so that hard slots are filled first. */
  failures: number;
  chosen: number;
}

const TRIES_PER_SLOT = 4;
const WORK_PER_PAUSE = 200_000;

/** Fills slots by backtracking, keeping for each cell the letters that both its words allow. */
export class Filler {
  /** Words looked at. */
  work = 0;
  private readonly open: Open[];
  /** A set of letters as bits. In a large alphabet some share a bit, which only prunes less. */
  private readonly allowed: Int32Array;
  private readonly trail: (() => void)[] = [];
  private pauseAt = 0;

  /** `letters` has what is written in each cell, or -1. It and `used` change as slots are filled. */
  constructor(
    slots: readonly Slot[],
    private readonly letters: Int32Array,
    private readonly used: Set<number>,
    private readonly lexicon: Lexicon,
    private readonly random: Random,
  ) {
    this.allowed = letters.map((letter) => (letter < 0 ? -1 : 1 << letter));
    this.open = slots.map((slot) => {
      const words = Int32Array.from(lexicon.byLength[slot.cells.length] ?? []);
      return { slot, words, size: words.length, crossing: [], failures: 1, chosen: -1 };
    });
    const byCell = new Map<number, [Open, number]>();
    for (const open of this.open) {
      open.slot.cells.forEach((cell, i) => {
        const [other, j = 0] = byCell.get(cell) ?? [];
        open.crossing[i] = other;
        if (other) other.crossing[j] = open;
        byCell.set(cell, [open, i]);
      });
    }
  }

  /** The slot that most often ran out of words. */
  get hardest(): Slot {
    return this.open.reduce((a, b) => (b.failures > a.failures ? b : a)).slot;
  }

  /** Words for the first `count` slots that leave the others a choice, if `budget` is enough. */
  *solve(count: number, budget: number): Task<never, number[] | undefined> {
    const wanted = this.open.slice(0, count);
    if (!this.propagate(new Set([...this.open].sort((a, b) => a.size - b.size)))) return undefined;
    const end = this.work + budget;
    for (let share = budget / 8; this.work < end; share *= 1.5) {
      // The fixed charge ends a search that has nothing left to try.
      this.work += budget / 50;
      if (yield* this.search(wanted, Math.min(end, this.work + share)))
        return wanted.map(({ chosen }) => chosen);
    }
    return undefined;
  }

  private *search(wanted: readonly Open[], until: number): Task<never, boolean> {
    let next: Open | undefined;
    for (const open of wanted) {
      if (open.chosen < 0 && (!next || open.size * next.failures < next.size * open.failures))
        next = open;
    }
    if (!next) return true;
    if (this.work > this.pauseAt) {
      this.pauseAt = this.work + WORK_PER_PAUSE;
      yield;
    }
    const words = this.bestWords(next);
    if (!words.length) next.failures++;
    for (const word of words) {
      const mark = this.trail.length;
      if (this.write(next, word) && (yield* this.search(wanted, until))) return true;
      while (this.trail.length > mark) this.trail.pop()!();
      if (this.work > until) break;
    }
    return false;
  }

  /** The words that are liked most and put common letters where others cross. */
  private bestWords({ words, size, crossing, slot }: Open): number[] {
    const { liking, letterBits } = this.lexicon;
    const best: { word: number; merit: number }[] = [];
    for (const word of words.subarray(0, size)) {
      const letters = this.lexicon.words[word]!;
      let merit = liking[word]! + this.random(256) / 100;
      for (let i = 0; i < letters.length; i++) {
        if (crossing[i] && this.letters[slot.cells[i]!]! < 0)
          merit += 0.7 * letterBits[letters[i]!]!;
      }
      if (merit <= (best[TRIES_PER_SLOT - 1]?.merit ?? -Infinity) || this.used.has(word)) continue;
      best.push({ word, merit });
      best.sort((a, b) => b.merit - a.merit).splice(TRIES_PER_SLOT);
    }
    this.work += 2 * size + 50;
    return best.map(({ word }) => word);
  }

  private write(open: Open, word: number): boolean {
    open.chosen = word;
    this.used.add(word);
    this.trail.push(() => {
      open.chosen = -1;
      this.used.delete(word);
    });
    const touched = new Set<Open>();
    this.lexicon.words[word]!.forEach((letter, i) => {
      const cell = open.slot.cells[i]!;
      if (this.letters[cell]! >= 0) return;
      this.set(this.letters, cell, letter);
      this.set(this.allowed, cell, 1 << letter);
      if (open.crossing[i]) touched.add(open.crossing[i]);
    });
    return this.propagate(touched);
  }

  private set(values: Int32Array, cell: number, value: number): void {
    const old = values[cell]!;
    values[cell] = value;
    this.trail.push(() => (values[cell] = old));
  }

  private propagate(queue: Set<Open>): boolean {
    for (const open of queue) {
      queue.delete(open);
      const seen = this.narrow(open);
      if (!open.size) {
        open.failures++;
        return false;
      }
      open.slot.cells.forEach((cell, i) => {
        const other = open.crossing[i];
        if (!other || seen[i] === this.allowed[cell]) return;
        this.set(this.allowed, cell, seen[i]!);
        if (other.chosen < 0) queue.add(other);
      });
    }
    return true;
  }

  /** Drops the words that no longer fit. Returns the letters that the rest have in each cell. */
  private narrow(open: Open): number[] {
    const { words, size: before, slot } = open;
    const allowed = slot.cells.map((cell) => this.allowed[cell]!);
    const written = slot.cells.map((cell) => this.letters[cell]!);
    const seen = slot.cells.map(() => 0);
    const { length } = seen;
    let size = 0;
    for (let at = 0; at < before; at++) {
      const word = words[at]!;
      const letters = this.lexicon.words[word]!;
      let i = 0;
      while (
        i < length &&
        (written[i]! < 0 ? allowed[i]! & (1 << letters[i]!) : written[i] === letters[i])
      )
        i++;
      if (i < length) continue;
      for (i = 0; i < length; i++) seen[i]! |= 1 << letters[i]!;
      words[at] = words[size]!;
      words[size++] = word;
    }
    this.work += before + 30;
    open.size = size;
    if (size < before) this.trail.push(() => (open.size = before));
    return seen;
  }
}
