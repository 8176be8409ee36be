import type { HexDirection, HexShape } from '../../core/hex/types.js';
import type { HexPuzzle } from './hex-puzzle.component.js';

export const nameDirection = (host: HexPuzzle, direction: HexDirection): string =>
  [
    host.t('hex.upRight', 'up and right'),
    host.t('hex.right', 'right'),
    host.t('hex.downRight', 'down and right'),
    host.t('hex.downLeft', 'down and left'),
    host.t('hex.left', 'left'),
    host.t('hex.upLeft', 'up and left'),
  ][direction]!;

export const nameSize = (host: HexPuzzle, { sizeX, sizeY }: HexShape): string =>
  host.t('hex.size', 'Size {size}', { size: sizeX === sizeY ? sizeX : `${sizeX}×${sizeY}` });
