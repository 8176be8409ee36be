import type { HexDirection, HexShape } from '../../core/hex/types.js';
import type { HexPuzzle } from './hex-puzzle.component.js';

export const nameDirection = (host: HexPuzzle, direction: HexDirection): string =>
  [
    host.t('direction.upRight', 'up and right'),
    host.t('direction.right', 'right'),
    host.t('direction.downRight', 'down and right'),
    host.t('direction.downLeft', 'down and left'),
    host.t('direction.left', 'left'),
    host.t('direction.upLeft', 'up and left'),
  ][direction]!;

export const nameSize = (host: HexPuzzle, { sizeX, sizeY }: HexShape): string =>
  host.t('hex.size', 'Size {size}', { size: sizeX === sizeY ? sizeX : `${sizeX}×${sizeY}` });
