import { define } from '../base/define.js';
import { PuzzSlider } from './puzz-slider.component.js';

define('puzz-slider', PuzzSlider);

export { PuzzSlider };

declare global {
  interface HTMLElementTagNameMap {
    'puzz-slider': PuzzSlider;
  }
}
