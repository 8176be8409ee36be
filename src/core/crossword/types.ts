import type { Point, Rules, Warning } from '../game/puzzle.js';

export interface CrosswordPosition {
  /** Rows; `''` is empty and `null` is not a letter cell. */
  readonly letters: readonly (readonly (string | null)[])[];
  readonly pencil: readonly Point[];
  readonly revealed: readonly Point[];
}

export interface CrosswordMove {
  readonly x: number;
  readonly y: number;
  /** `''` erases; several letters are a rebus. */
  readonly letter: string;
  readonly pencil?: boolean;
  readonly revealed?: boolean;
}

export interface LetterCell {
  readonly type: 'letter';
  /** In capitals, composed; several letters for a rebus. Missing in a file without its solution. */
  readonly solution?: string;
  /** A letter that is printed in the grid and cannot be changed. */
  readonly given?: string;
  /** A letter that a solver had entered when the file was saved. */
  readonly saved?: string;
  readonly number?: string;
  readonly circled?: boolean;
  readonly shaded?: boolean;
  readonly barRight?: boolean;
  readonly barBelow?: boolean;
}

/** A `block` holds the clues of the words that name it, or nothing; a `void` is no cell at all. */
export type Cell = LetterCell | { readonly type: 'block' | 'void' };

export type Emphasis = 'b' | 'i' | 'u' | 's' | 'sub' | 'sup';

export interface TextRun {
  readonly text: string;
  readonly emphasis: readonly Emphasis[];
}

export interface Word {
  /** Letter cells in reading order. A word may turn or run diagonally. */
  readonly cells: readonly Point[];
  /** Plain text. */
  readonly clue: string;
  /** The same text in runs, only where it has emphasis. */
  readonly runs?: readonly TextRun[];
  /** The block that shows the clue. The arrow follows from this and `cells`. */
  readonly clueCell?: Point;
  /** The clue as the author broke it for its cell, with line feeds and soft hyphens. */
  readonly formatted?: string;
  readonly number?: string;
  /** The title of its list, where that is neither across nor down. */
  readonly heading?: string;
}

/** What every reader gives and every writer takes. All text is plain. */
export interface Crossword {
  readonly width: number;
  readonly height: number;
  /** Rows. */
  readonly cells: readonly (readonly Cell[])[];
  readonly words: readonly Word[];
  /** The cells that spell the prize word. */
  readonly solutionCells?: readonly Point[];
  readonly title?: string;
  readonly author?: string;
  readonly copyright?: string;
  readonly instructions?: string;
  readonly closingMessage?: string;
  readonly warnings: readonly Warning[];
  /** Whose rules on accents hold. Set by `createRules`, so that a solver judges as the game does. */
  readonly lang?: string;
  /** It comes from another program, so it may hold more than clues in cells and their answers. */
  readonly foreign?: boolean;
}

export const MAX_GRID_SIDE = 100;

export type CrosswordRules = Rules<CrosswordPosition, CrosswordMove, Crossword>;
