// The types that the entry of every tag exports.
export type { PuzzleErrorCode, SearchOptions, Solution } from '../../core/index.js';
export type { PuzzleEventMap } from './events.js';
