import type { Game } from '../../../core/game/game.js';
import type { Rules } from '../../../core/game/puzzle.js';
import { toSave, type Save } from '../../../core/game/save.js';

export const PREFIX = 'puzzle-elements:';

/** A save as it lies in storage. */
export interface StoredGame extends Save {
  /** Rises with every write, so that a stale tag can tell. */
  revision: number;
  /** When it was last played, in ms since 1970. */
  played: number;
  /** The series and the day of a daily puzzle. */
  daily?: [series: string, date: string];
}

/** The place in storage of the puzzle that a tag shows. */
export interface Slot {
  readonly rules: Rules;
  readonly key: string;
  readonly storageKey?: string;
  readonly daily?: StoredGame['daily'];
  /** The game has changed since it was written. */
  unsaved?: boolean;
  /** What was written before the keeper came. */
  written?: string;
}

export const toStored = (
  game: Game,
  { storageKey, daily }: Slot,
  revision: number,
): StoredGame => ({
  ...toSave(game, storageKey),
  revision,
  played: Date.now(),
  daily,
});

/** None where the page blocks storage. */
export function keysFrom(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
