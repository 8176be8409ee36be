// A cell is 100 units wide; shapes are given in cells and scaled.
import { nothing, svg } from 'lit';
import type { Point } from '../../core/game/puzzle.js';

export const square = ([x, y]: Point, height = 1): string => `M${x} ${y}h1v${height}h-1z`;
export const squares = (points: readonly Point[]): string =>
  points.map((point) => square(point)).join('');

export const shape = (name: string, data: string, part?: string): unknown =>
  svg`<path class=${name} part=${part ?? nothing} d=${data} transform="scale(100)" />`;

/** Text centred on a place. With `width` it is exactly that wide, whatever font draws it. */
export const text = (
  name: string,
  [x, y]: Point,
  size: number,
  content: string,
  width?: number,
): unknown =>
  svg`<text class=${name} x=${x * 100} y=${y * 100} font-size=${size * 100}
    textLength=${width ? width * 100 : nothing} lengthAdjust="spacingAndGlyphs">${content}</text>`;
