import { define } from '../base/define.js';
import { PolyominoBoard } from './polyomino-board.component.js';

define('polyomino-board', PolyominoBoard);

export { PolyominoBoard };

declare global {
  interface HTMLElementTagNameMap {
    'polyomino-board': PolyominoBoard;
  }
}
