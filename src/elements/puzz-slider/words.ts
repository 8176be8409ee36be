import type { Direction } from '../../core/slider/types.js';
import type { PuzzSlider } from './puzz-slider.component.js';

export const directionWord = (host: PuzzSlider, direction: Direction): string =>
  ({
    left: host.t('direction.left', 'left'),
    up: host.t('direction.up', 'up'),
    right: host.t('direction.right', 'right'),
    down: host.t('direction.down', 'down'),
  })[direction];

export const contentWord = (host: PuzzSlider, block: number): string =>
  block > 0
    ? `${block}`
    : block
      ? host.t('slider.fixed', 'fixed')
      : host.t('slider.empty', 'empty');
