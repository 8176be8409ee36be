import type { Point } from '../game/puzzle.js';
import { answerOf, letterCellAt, letterPoints } from './grid.js';
import { isMereAccent, splitLetters, toCapitals, withoutAccents } from './letters.js';
import type { Crossword } from './types.js';

/** How one puzzle, in one language, takes the letters that a reader enters. */
export interface Spelling {
  /** The letters of the answers. */
  readonly alphabet: ReadonlySet<string>;
  /** Every letter cell has its answer. */
  readonly hasSolution: boolean;
  /** The text as it stands in a cell: in capitals, without accents that the puzzle does not use. */
  spell(text: string): string;
  /** Whether the cell takes these spelled letters as its answer. */
  isRight(point: Point, letter: string): boolean;
}

export function createSpelling(crossword: Crossword, lang?: string): Spelling {
  const answers = letterPoints(crossword).map((point) => answerOf(letterCellAt(crossword, point)));
  const alphabet = new Set([...new Set(answers)].flatMap((answer) => splitLetters(answer ?? '')));
  const hasSolution = answers.every(Boolean);

  return {
    alphabet,
    hasSolution,
    spell: (text) =>
      splitLetters(toCapitals(text, lang))
        .map((letter) => (!hasSolution || alphabet.has(letter) ? letter : withoutAccents(letter)))
        .join(''),
    isRight(point, letter) {
      const answer = answerOf(letterCellAt(crossword, point));
      const plain = (each: string): string =>
        isMereAccent(each, lang) ? withoutAccents(each) : each;
      return !!answer && (letter === answer || letter === splitLetters(answer).map(plain).join(''));
    },
  };
}
