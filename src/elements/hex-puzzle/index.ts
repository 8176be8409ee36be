import { define } from '../base/define.js';
import { HexPuzzle } from './hex-puzzle.component.js';

define('hex-puzzle', HexPuzzle);

export { HexPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'hex-puzzle': HexPuzzle;
  }
}
