import { createRandom } from '../../../src/core/game/random.js';

export const rect = (
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  radius = 0,
): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
export const oval = (x: number, y: number, rx: number, ry: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
export const disc = (x: number, y: number, radius: number, fill: string): string =>
  oval(x, y, radius, radius, fill);
export const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;
export const line = (path: string, colour: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const text = (
  x: number,
  y: number,
  size: number,
  fill: string,
  words: string,
  anchor = 'middle',
): string =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="${anchor}" font-family="C059, Georgia, serif" font-weight="bold">${words}</text>`;

export const group = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join('')}</g>`;
export const at = (x: number, y: number, scale: number, ...parts: string[]): string =>
  group(`translate(${x} ${y}) scale(${scale})`, ...parts);
export const times = (count: number, draw: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => draw(i)).join('');

let ids = 0;
/** Shows the parts only inside `outline`, itself a shape. */
export const clip = (outline: string, ...parts: string[]): string =>
  `<clipPath id="c${++ids}">${outline}</clipPath><g clip-path="url(#c${ids})">${parts.join('')}</g>`;

/** A rectangle that runs through the colours from top to bottom. */
export const wash = (y: number, width: number, height: number, ...colours: string[]): string =>
  `<linearGradient id="w${++ids}" x2="0" y2="1">${times(
    colours.length,
    (i) => `<stop offset="${i / (colours.length - 1)}" stop-color="${colours[i]}"/>`,
  )}</linearGradient>${rect(0, y, width, height, `url(#w${ids})`)}`;

/** Seeded, so that a picture comes out the same each time. */
export function scatter(seed: string): (from: number, to: number) => number {
  const random = createRandom(seed);
  return (from, to) => from + (random(1000) / 1000) * (to - from);
}

export const cloud = (x: number, y: number, scale: number, fill: string): string =>
  at(
    x,
    y,
    scale,
    shape('M-50 0a13 13 0 0 1 14-15a19 19 0 0 1 33-9a16 16 0 0 1 27 8a13 13 0 0 1 22 16z', fill),
  );
export const bird = (x: number, y: number, scale: number, colour: string): string =>
  at(x, y, scale, line('M-9-2q5-5 9 2q4-7 9-2', colour, 1.5));
