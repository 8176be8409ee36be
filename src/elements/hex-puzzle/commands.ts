// The commands that no move needs. They load with the first use of one, or with the menu.
import { createRandom } from '../../core/game/random.js';
import { MAX_SIZE } from '../../core/hex/geometry.js';
import { solvedPosition } from '../../core/hex/position.js';
import { canShuffle, shuffle } from '../../core/hex/shuffle.js';
import type { HexShape } from '../../core/hex/types.js';
import { withWayBack } from '../base/controls/way-back.js';
import type { HexPuzzle } from './hex-puzzle.component.js';
import { nameSize } from './wording.js';

/** The next size up or down. Gives nothing at the limit. */
export function resized(shape: HexShape, step: 1 | -1): HexShape | undefined {
  const [sizeX, sizeY] = [shape.sizeX, shape.sizeY].map((side) =>
    side + step > MAX_SIZE || side + step < 2 ? side : side + step,
  ) as [number, number];
  if (sizeX !== shape.sizeX || sizeY !== shape.sizeY) return { ...shape, sizeX, sizeY };
}

/** Starts a game of another size or mode. */
export function reshape(host: HexPuzzle, shape: HexShape | undefined): void {
  if (!shape || !canShuffle(shape)) {
    return host.notify(host.t('hex.sizes', 'Sizes run from 2 to {max}.', { max: MAX_SIZE }));
  }
  const { practice } = host.game!.rules;
  const size = nameSize(host, shape);
  withWayBack(
    host,
    () => host.deal(practice ? solvedPosition(shape) : shuffle(shape, createRandom())),
    shape.corners
      ? host.t('hex.withCorners', '{size}, with corners.', { size })
      : host.t('hex.withoutCorners', '{size}, without corners.', { size }),
  );
}

/** Does what a letter does in xhexagons. */
export async function runCommand(host: HexPuzzle, key: string): Promise<void> {
  const { position } = host;
  if (!position) return;
  if (key === 'i' || key === 'd') reshape(host, resized(position, key === 'i' ? 1 : -1));
  if (key === 'c') reshape(host, { ...position, corners: !position.corners });
  if (key === 'g') (await host.loadExtras()).openSave(host);
  if (key === 'w') (await host.loadExtras()).downloadSave(host);
  if (key === 's') await host.solve();
}

/** The notices that a first right click left on show. */
const questions = new WeakSet<object>();

/** While a game is under way, only the second right click shuffles. */
export function askToShuffle(host: HexPuzzle): void {
  if (host.notice && questions.has(host.notice)) return host.shuffleForReader();
  host.notify(host.t('hex.clickAgain', 'Right-click again to shuffle.'));
  questions.add(host.notice!);
}
