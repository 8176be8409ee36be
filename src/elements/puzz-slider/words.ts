import type { Direction } from '../../core/slider/types.js';
import type { PuzzSlider } from './puzz-slider.component.js';

export const directionWord = (host: PuzzSlider, direction: Direction): string =>
  ({
    left: host.t('slider.left', 'left'),
    up: host.t('slider.up', 'up'),
    right: host.t('slider.right', 'right'),
    down: host.t('slider.down', 'down'),
  })[direction];

export const contentWord = (host: PuzzSlider, block: number): string =>
  block > 0
    ? `${block}`
    : block
      ? host.t('slider.fixed', 'fixed')
      : host.t('slider.empty', 'empty');
