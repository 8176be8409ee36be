export type { PuzzleEventMap } from './elements/base/events.js';
export { PuzzSlider } from './elements/puzz-slider/index.js';
export { HexPuzzle } from './elements/hex-puzzle/index.js';
export { SwedeCrossword } from './elements/swede-crossword/index.js';
export { PolyominoBoard } from './elements/polyomino-board/index.js';
