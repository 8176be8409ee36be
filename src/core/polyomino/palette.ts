import type { Color } from './types.js';

/** For pieces that a file gives no colour. */
export const PIECE_COLORS: readonly Color[] = [
  '#e2603f',
  '#3f7fbf',
  '#f0b83c',
  '#3f9d7c',
  '#9468b5',
  '#ee92a4',
  '#7cc3dc',
  '#9dbb4c',
  '#c2456b',
  '#f19a4d',
  '#6470c4',
  '#b08a63',
];
