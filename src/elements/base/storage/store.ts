import { SAVE_VERSION, withoutHistory, type Save } from '../../../core/game/save.js';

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

/** Writes within our share of the site's quota, at the cost of the oldest games. May throw. */
export function writeItem(key: string, data: object): void {
  const sizeOf = (name: string): number => name.length + readItem(name)!.length;
  const text = JSON.stringify(data);
  const others = keysFrom(PREFIX).filter((other) => other !== key);
  let excess = others.reduce((sum, other) => sum + sizeOf(other), key.length + text.length - ROOM);
  if (excess > 0 && text.length < ROOM) {
    const games = others
      .map((name) => ({ name, game: readCurrent<StoredGame>(name)! }))
      .filter(({ name, game }) => name.startsWith(GAME_PREFIX) && game?.position)
      .sort((a, b) => a.game.played - b.game.played);
    for (const { name, game } of games) {
      if (excess <= 0 || !game.moves) continue;
      excess -= sizeOf(name);
      localStorage.setItem(name, JSON.stringify(withoutHistory(game)));
      excess += sizeOf(name);
    }
    // No game is given up for the sake of another's undo history.
    if (!(data as Save).moves) {
      for (const { name } of games.sort((a, b) => +b.game.solved - +a.game.solved)) {
        if (excess <= 0) break;
        excess -= sizeOf(name);
        localStorage.removeItem(name);
      }
    }
  }
  if (excess > 0) throw new RangeError('No room');
  localStorage.setItem(key, text);
}
