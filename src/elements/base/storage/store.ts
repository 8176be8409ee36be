import { SAVE_VERSION, type Save } from '../../../core/game/save.js';

export const PREFIX = 'puzzle-elements:';
export const GAME_PREFIX = `${PREFIX}game:`;
export const RECORD_PREFIX = `${PREFIX}record:`;

/** A megabyte, at the two bytes that a browser may spend on a character. */
const ROOM = 500_000;

/** A save as it lies in storage. */
export interface StoredGame extends Save {
  /** Rises with every write, so that a stale tag can tell. */
  revision: number;
  /** When it was last played, in ms since 1970. */
  played: number;
  /** The series and the day of a daily puzzle. */
  daily?: [series: string, date: string];
}

/** Null also where the page blocks storage. */
export function readItem(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Nothing for data that is missing, damaged or from a newer version. */
export function readCurrent<T>(key: string): T | undefined {
  try {
    const data = JSON.parse(readItem(key)!) as T & { version: number };
    return data.version === SAVE_VERSION ? data : undefined;
  } catch {
    return undefined;
  }
}

export function keysFrom(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

export const sizeOf = (key: string): number => key.length + readItem(key)!.length;

let keeper: typeof import('./keeper.js') | undefined;

/** Opening and tidying stored games is of no use on a first visit, so it loads when there are some. */
export const loadKeeper = async (): Promise<NonNullable<typeof keeper>> =>
  (keeper ??= await import('./keeper.js'));

/** Writes within our share of the site's quota, at the cost of the oldest games. False if it cannot. */
export function writeItem(key: string, data: object): boolean {
  try {
    const text = JSON.stringify(data);
    const others = keysFrom(PREFIX).filter((other) => other !== key);
    const excess = others.reduce((sum, other) => sum + sizeOf(other), (key + text).length - ROOM);
    // No game is given up for the sake of another's undo history.
    const mayDropGames = !(data as Save).moves;
    if (excess > 0 && (text.length > ROOM || !keeper?.makeRoom(others, excess, mayDropGames))) {
      return false;
    }
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
