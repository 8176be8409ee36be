import { log2, type Letters } from './layout.js';

/** The words of a list by length, with what the pattern needs to know about them. */
export class Lexicon {
  readonly byLength: number[][] = [];
  /** The bits of choice that a crossing takes from each of its two words. */
  readonly crossingBits: number;
  /** How often each letter occurs, in bits. */
  readonly letterBits: readonly number[];
  private readonly matches = new Map<string, number>();

  /** `liking` is added, in bits, to a word's merit when a slot is filled. */
  constructor(
    readonly words: readonly Letters[],
    readonly liking: readonly number[],
  ) {
    const counts: number[] = [];
    words.forEach((letters, word) => {
      (this.byLength[letters.length] ??= []).push(word);
      for (const letter of letters) counts[letter] = (counts[letter] ?? 0) + 1;
    });
    const total = counts.reduce((sum, count) => sum + count, 0);
    const squares = counts.reduce((sum, count) => sum + count * count, 0);
    this.crossingBits = (log2(Math.round((16 * total * total) / squares)) - 4) / 2;
    this.letterBits = counts.map(log2);
  }

  /** How many words fit these letters, where -1 is any letter. */
  count(known: readonly number[]): number {
    const key = String.fromCharCode(...known);
    let count = this.matches.get(key);
    if (count === undefined) {
      let fitting = this.byLength[known.length] ?? [];
      known.forEach((letter, i) => {
        if (letter >= 0) fitting = fitting.filter((word) => this.words[word]![i] === letter);
      });
      this.matches.set(key, (count = fitting.length));
    }
    return count;
  }
}
