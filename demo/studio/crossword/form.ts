import { answerOf, letterCellAt, letterPoints } from '../../../src/core/crossword/grid.js';
import { splitLetters, toCapitals } from '../../../src/core/crossword/letters.js';
import type { Crossword, Word } from '../../../src/core/crossword/types.js';
import type { Point } from '../../../src/core/game/puzzle.js';
import { createRandom, shuffled } from '../../../src/core/game/random.js';
import type { Problem } from '../state/draft.js';

export interface CrosswordForm {
  /** As the author typed or pasted it. While it is empty, the example stands in. */
  readonly list: string;
  /** The grid's side; 0 leaves it to the generator. */
  readonly side: number;
  readonly seed: string;
  /** What the grid is yet to follow: a changed list, or the wish for a new grid. */
  readonly due?: 'list' | 'grid';
  readonly grid?: Crossword;
  /** The grid was typed or opened, so the line breaks in its clues are the author's. */
  readonly adopted?: boolean;
  readonly prize: string;
  /** Clues edited in the grid, by word. Each holds while the list still has the clue that it replaced. */
  readonly edits: Readonly<Record<string, { readonly was: string; readonly now: string }>>;
  readonly leftOut: readonly string[];
  readonly listProblems: readonly Problem[];
}

export const EXAMPLE = `planet = It circles a star
comet = Icy visitor with a tail
orbit = Path around the Sun
Mars = The red planet
Saturn = It has bright rings
crater = Dent in the Moon
rocket = Ride into space
Earth = Our home
star = The Sun is one
meteor = Shooting star`;

export const listOf = ({ list }: CrosswordForm): string => (list.trim() ? list : EXAMPLE);

export const spell = (grid: Crossword, cells: readonly Point[]): string =>
  cells.map((cell) => answerOf(letterCellAt(grid, cell)) ?? '').join('');

const lettersOf = (text: string): string => toCapitals(text.replace(/[^\p{L}\p{M}\p{N}]/gu, ''));

/** Cells for the prize word, scattered over the grid, and the letters for which it has none. */
export function placePrize(grid: Crossword, prize: string): { grid: Crossword; missing: string[] } {
  const word = lettersOf(prize);
  if (spell(grid, grid.solutionCells ?? []) === word) return { grid, missing: [] };
  const points = shuffled(letterPoints(grid), createRandom('prize'));
  const cells: Point[] = [];
  const missing = new Set<string>();
  for (const letter of splitLetters(word)) {
    const fitting = points.filter((point) => spell(grid, [point]) === letter);
    const cell = fitting.find((point) => !cells.includes(point)) ?? fitting[0];
    if (cell) cells.push(cell);
    else missing.add(letter);
  }
  const solutionCells = missing.size || !cells.length ? undefined : cells;
  return { grid: { ...grid, solutionCells }, missing: [...missing] };
}

/** The list with another clue for a word, if that word's line is plainly a word and its clue. */
function rewriteLine(list: string, answer: string, old: string, clue: string): string | undefined {
  const lines = list.split('\n');
  // A bare word can take an equals sign, unless the list parts its columns in another way.
  const takesEquals = lines.every((line) => /^[\p{L}\p{M} ]*(=|$)/u.test(line));
  for (const [i, line] of lines.entries()) {
    if (!line.includes(old)) continue;
    const full = takesEquals && !line.includes('=') ? `${line} = ` : line;
    const [, word = '', separator] = /^([^=\t]*)(= ?|\t)[^\t]*$/.exec(full) ?? [];
    if (lettersOf(word) !== answer) continue;
    lines[i] = word + separator + clue;
    return lines.join('\n');
  }
}

/** Carries a new clue back to the list, so that the next grid has it too. */
export function rememberClue(form: CrosswordForm, word: Word, clue: string): CrosswordForm {
  const answer = spell(form.grid!, word.cells);
  const list = answer && rewriteLine(listOf(form), answer, word.clue, clue);
  if (list) return { ...form, list };
  const was = form.edits[answer]?.was ?? word.clue;
  return { ...form, edits: { ...form.edits, [answer]: { was, now: clue } } };
}

export const reworded = (word: Word, clue: string): Word =>
  clue === word.clue ? word : { ...word, clue, formatted: undefined, runs: undefined };

export function withClue(form: CrosswordForm, index: number, clue: string): CrosswordForm {
  const grid = form.grid!;
  const words = grid.words.map((word, i) => (i === index ? reworded(word, clue) : word));
  return { ...rememberClue(form, grid.words[index]!, clue), grid: { ...grid, words } };
}

/** Follows a file that was opened or typed. The first one also gives the list its words. */
export function withGrid(form: CrosswordForm, grid: Crossword): CrosswordForm {
  const answers = grid.words.map(({ cells }) => spell(grid, cells));
  let next = form;
  if (form.grid) {
    const before = new Map(form.grid.words.map((word) => [spell(form.grid!, word.cells), word]));
    grid.words.forEach(({ clue }, i) => {
      const old = before.get(answers[i]!);
      if (old && old.clue !== clue) next = rememberClue(next, old, clue);
    });
  } else if (!form.list) {
    const lines = grid.words.flatMap(({ clue }, i) => (answers[i] ? `${answers[i]}=${clue}` : []));
    next = { ...form, list: lines.join('\n') };
  }
  const prize = grid.solutionCells ? spell(grid, grid.solutionCells) : form.prize;
  const solutionCells = grid.solutionCells ?? form.grid?.solutionCells;
  return {
    ...next,
    prize,
    due: undefined,
    adopted: true,
    grid: placePrize({ ...grid, solutionCells }, prize).grid,
  };
}
