import { define } from '../base/define.js';
import { HexPuzzle } from './hex-puzzle.component.js';

define('hex-puzzle', HexPuzzle);

export { HexPuzzle };
export type { HexMove, HexPosition } from '../../core/hex/types.js';
export type * from '../base/public-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'hex-puzzle': HexPuzzle;
  }
}
