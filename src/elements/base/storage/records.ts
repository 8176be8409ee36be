import type { Game } from '../../../core/game/game.js';
import { SAVE_VERSION } from '../../../core/game/save.js';
import { readCurrent, readItem } from './items.js';
import { writeItem } from './room.js';
import { PREFIX, type Slot } from './store.js';

/** A reader's bests for one puzzle. Time and moves may come from different games. */
export interface Best {
  version: number;
  time: number;
  moves: number;
  /** The keys of the different solutions found, where a puzzle has many. */
  found?: string[];
}

/** Where the record lies that a game from this start competes for. */
export function recordKey({ rules, storageKey }: Slot, start: unknown): string | undefined {
  const own = rules.recordKey(start);
  // Records that go by size stay apart under one storage key, also if the page changes the size.
  const variant = own === rules.key ? '' : `:${own}`;
  return own && `${PREFIX}record:${rules.kind}:${storageKey ? `key:${storageKey}${variant}` : own}`;
}

export function readBest(key: string): Best | undefined {
  const best = readCurrent<Best>(key);
  return best && best.time >= 0 && best.moves >= 0 && Array.isArray(best.found ?? [])
    ? best
    : undefined;
}

/** Enters a solved game, and tells whether it beat a record. Only a game's first solve is timed. */
export function enterSolve(key: string, game: Game, first: boolean): boolean {
  const old = readBest(key);
  if (!old && readItem(key) !== null) return false;
  const result = { time: game.clock.elapsed, moves: game.moveCount };
  const best: Best = { version: SAVE_VERSION, ...result, ...old };
  const beaten = first && (!old || result.time < old.time || result.moves < old.moves);
  if (beaten) {
    best.time = Math.min(best.time, result.time);
    best.moves = Math.min(best.moves, result.moves);
  }
  const solution = game.rules.solutionKey?.(game.position);
  if (solution) best.found = [...new Set([...(best.found ?? []), solution])];
  return writeItem(key, best) && beaten;
}
