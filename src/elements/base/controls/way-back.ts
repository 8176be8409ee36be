import type { Game } from '../../../core/game/game.js';
import type { Action, Host } from '../types.js';

export const bringBack = (host: Host, game: Game): Action => ({
  label: host.t('backToGame', 'Back to your game'),
  run: () => host.session.replace(game, 'restore'),
});

/** Runs something that replaces the game at the reader's wish, and offers a way back to it. */
export function withWayBack(host: Host, replace: () => void, text: string): void {
  const { game } = host;
  replace();
  if (game && host.session.previous === game) host.notify(text, bringBack(host, game));
  else host.announce(text);
}
