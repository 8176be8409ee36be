export type { PuzzleEventMap } from './elements/base/events.js';
