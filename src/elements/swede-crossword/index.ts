import { define } from '../base/define.js';
import { SwedeCrossword } from './swede-crossword.component.js';

define('swede-crossword', SwedeCrossword);

export { SwedeCrossword };

declare global {
  interface HTMLElementTagNameMap {
    'swede-crossword': SwedeCrossword;
  }
}
