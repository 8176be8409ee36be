import type { Opening } from '../../core/game/puzzle.js';
import type { PuzzleFile } from '../../core/input/file.js';
import type { PuzzleElement } from './puzzle-element.js';

/** Any tag, as the shared controllers see it. */
export type Host = PuzzleElement;

/** Something the reader can do: a toolbar button, a menu item, or a button in a notice. */
export interface Action {
  readonly label: string;
  readonly run: () => unknown;
  /** Path data for a stroked icon in a 24×24 box. Toolbar buttons need one. */
  readonly icon?: string;
  readonly disabled?: boolean;
  /** Makes it a switch. */
  readonly checked?: boolean;
}

export interface Notice {
  readonly text: string;
  readonly actions: readonly Action[];
}

/** A tag's `extras.ts`: what is not needed for the first move, loaded on demand. */
export interface Extras<Tag = Host> {
  /** Paragraphs on the rules, then rows of a key or gesture and what it does. */
  help(host: Tag): { about: string[]; controls: [input: string, effect: string][] };
  /** The tag's own menu items. */
  actions?(host: Tag): Action[];
  /** Reads a save of the original program. Gives nothing for a file that is no save. */
  readSave?(
    host: Tag,
    file: PuzzleFile,
  ): Opening<unknown, unknown> | Promise<Opening<unknown, unknown>> | undefined;
  /** Menu items that download the game in the original's formats, in place of our JSON. */
  saveActions?(host: Tag): Action[];
}
