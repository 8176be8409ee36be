import type { Game } from '../../../core/game/game.js';
import { belongsTo, openSave, parseSave } from '../../../core/game/open-save.js';
import type { Rules } from '../../../core/game/puzzle.js';
import { withoutHistory } from '../../../core/game/save.js';
import { finishInSlices } from '../../../core/task/task.js';
import { GAME_PREFIX, readCurrent, sizeOf, type StoredGame } from './store.js';

/** Nothing, if another puzzle had this storage key before. Throws for what cannot be opened. */
export async function resume(
  text: string,
  rules: Rules,
  storageKey?: string,
): Promise<Game | undefined> {
  const save = parseSave(text);
  return belongsTo(save, rules, storageKey) ? finishInSlices(openSave(rules, save)) : undefined;
}

/**
 * Frees `excess` characters, oldest game first: undo histories, then solved games, then the others.
 * Records, and what this version cannot read, are never touched.
 */
export function makeRoom(keys: string[], excess: number, mayDropGames: boolean): boolean {
  const games = keys
    .filter((key) => key.startsWith(GAME_PREFIX))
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
