import { MAX_MOVES } from '../input/limits.js';
import type { Game } from './game.js';
import type { Rules } from './puzzle.js';

export const SAVE_FORMAT = 'puzzle-elements';
export const SAVE_VERSION = 1;

/** A saved game. Every later release must open it; docs/storage.md describes each field. */
export interface Save {
  format: typeof SAVE_FORMAT;
  version: number;
  kind: string;
  puzzle: string;
  layout: string;
  storageKey?: string;
  start: string;
  position: string;
  moveCount: number;
  /** Where `moves` begin, when that is not `start`. */
  base?: [position: string, moveCount: number];
  /** Gestures are separated by a space, and their moves by a plus. */
  moves: string;
  cursor: number;
  elapsed: number;
  assisted: boolean;
  unranked: boolean;
  finished: boolean;
  solved: boolean;
}

const packGesture = <Move>(rules: Rules<unknown, Move>, gesture: readonly Move[]): string =>
  gesture.map((move) => rules.packMove(move).replace(/[ +%]/g, encodeURIComponent)).join('+');

/** The same game with nothing to undo or redo. */
export const withoutHistory = <T extends Save>(save: T): T => ({
  ...save,
  base: [save.position, save.moveCount],
  moves: '',
  cursor: 0,
});

export function toSave<Position, Move>(game: Game<Position, Move>, storageKey?: string): Save {
  const { rules, history } = game;
  const [base, baseCount] = history.base;
  let count = 0;
  const save: Save = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    kind: rules.kind,
    puzzle: rules.key,
    layout: rules.layout,
    storageKey,
    start: rules.packPosition(game.start),
    position: rules.packPosition(history.position),
    moveCount: game.moveCount,
    base: base === game.start && !baseCount ? undefined : [rules.packPosition(base), baseCount],
    moves: history.gestures
      .map((gesture) => ((count += gesture.length), packGesture(rules, gesture)))
      .join(' '),
    cursor: history.cursor,
    elapsed: game.clock.elapsed,
    assisted: game.assisted,
    unranked: game.unranked,
    finished: game.finished,
    solved: game.solved,
  };
  return count > MAX_MOVES ? withoutHistory(save) : save;
}
