import { define } from '../base/define.js';
import { PuzzSlider } from './puzz-slider.component.js';

define('puzz-slider', PuzzSlider);

export { PuzzSlider };
export type { SliderMove, SliderPosition } from '../../core/slider/types.js';
export type * from '../base/public-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'puzz-slider': PuzzSlider;
  }
}
