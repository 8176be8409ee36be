export type { Move, Position } from './core/index.js';
export * from './elements/puzz-slider/index.js';
export * from './elements/hex-puzzle/index.js';
export * from './elements/swede-crossword/index.js';
export * from './elements/polyomino-board/index.js';
