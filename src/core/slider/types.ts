import type { Rules } from '../game/puzzle.js';

export type Grid = readonly (readonly number[])[];
export type Direction = 'up' | 'down' | 'left' | 'right';

export interface SliderPosition {
  /** Rows of block numbers; 0 is empty and -1 fixed. */
  readonly grid: Grid;
}

export interface SliderMove {
  readonly block: number;
  readonly direction: Direction;
}

/** 0: one square. 1: on until stopped. 2: one square, pushing what is in the way. */
export type SlideMode = 0 | 1 | 2;

export interface SliderBoard {
  readonly width: number;
  readonly height: number;
  readonly mode: SlideMode;
  /** The block that each square must hold; 0 where it does not matter, fixed squares included. */
  readonly goal: Grid;
}

export type SliderRules = Rules<SliderPosition, SliderMove, SliderBoard>;
