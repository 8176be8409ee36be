import { withoutHistory, type Save } from '../../../core/game/save.js';
import { readCurrent, readItem } from './items.js';
import { keysFrom, PREFIX, type StoredGame } from './store.js';

/** A megabyte, at the two bytes that a browser may spend on a character. */
const ROOM = 500_000;

const sizeOf = (key: string): number => key.length + readItem(key)!.length;

/**
 * Frees `excess` characters, oldest game first: undo histories, then solved games, then the others.
 * Records, and what this version cannot read, are never touched.
 */
function makeRoom(keys: string[], excess: number, mayDropGames: boolean): boolean {
  const games = keys
    .filter((key) => key.startsWith(`${PREFIX}game:`))
    .map((key) => ({ key, game: readCurrent<StoredGame>(key)! }))
    .filter(({ game }) => typeof game?.position === 'string')
    .sort((a, b) => a.game.played - b.game.played);
  for (const { key, game } of games) {
    if (excess <= 0 || !game.moves) continue;
    const shorter = JSON.stringify(withoutHistory(game));
    const saving = sizeOf(key) - key.length - shorter.length;
    if (saving <= 0) continue;
    localStorage.setItem(key, shorter);
    excess -= saving;
  }
  for (const { key } of games.sort((a, b) => +b.game.solved - +a.game.solved)) {
    if (excess <= 0 || !mayDropGames) break;
    excess -= sizeOf(key);
    localStorage.removeItem(key);
  }
  return excess <= 0;
}

/** Writes within our share of the site's quota, at the cost of the oldest games. False if it cannot. */
export function writeItem(key: string, data: object): boolean {
  try {
    const text = JSON.stringify(data);
    const others = keysFrom(PREFIX).filter((other) => other !== key);
    const excess = others.reduce((sum, other) => sum + sizeOf(other), (key + text).length - ROOM);
    // No game is given up for the sake of another's undo history.
    const mayDropGames = !(data as Save).moves;
    if (excess > 0 && (text.length > ROOM || !makeRoom(others, excess, mayDropGames))) return false;
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
