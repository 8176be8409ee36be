import { gridOf, type Sample } from './sample.js';
import { at, clip, disc, group, line, oval, rect, scatter, shape, text, times } from './svg.js';

const bands = (colour: string, ...rows: [y: number, width: number][]): string =>
  rows.map(([y, width]) => line(`M-34 ${y}q17 4 34 1t34 0`, colour, width)).join('');

const craters =
  disc(-4, -3, 2.6, '#8d8379') + disc(4, 3, 1.8, '#8d8379') + disc(-2, 6, 1.3, '#8d8379');
const land = shape(
  'M-16-10q8-8 13-3q-1 5-6 7q7 3 6 9q-2 8-6 11q-1-9-4-13q-5-4-3-11M4-15q10 0 13 9q-4 1-3 7q-2 8-6 8q0-7-5-9q-2-5 3-7z',
  '#6cc07a',
);

const PLANETS: [name: string, radius: number, colour: string, surface: string][] = [
  ['Mercury', 11, '#b9aea2', craters],
  ['Venus', 17, '#f0cf8e', bands('#dfae62', [-9, 3], [0, 2], [8, 4])],
  ['Earth', 18, '#3c8be0', land + oval(0, -18, 9, 3, '#fff')],
  ['Mars', 14, '#e0653f', bands('#b5472d', [-2, 3], [6, 2]) + oval(0, -14, 7, 3, '#ffeadd')],
  [
    'Jupiter',
    30,
    '#efd7b4',
    bands('#c98a5a', [-21, 3], [-11, 7], [3, 5], [20, 4]) + oval(-8, 12, 7, 4, '#c9523a'),
  ],
  ['Saturn', 22, '#ecd08f', bands('#cfa963', [-13, 3], [-5, 4], [10, 3])],
  ['Uranus', 21, '#9fe0e0', bands('#83cdd3', [-8, 5], [7, 3])],
  ['Neptune', 20, '#4a6ee8', bands('#7c9bf5', [-9, 2], [9, 2]) + oval(-5, 1, 5, 3, '#2f4bb8')],
];

function planet(block: number): string {
  const [name, radius, colour, surface] = PLANETS[block - 1]!;
  const between = scatter(name);
  const ring = (half: number): string =>
    name === 'Saturn' ? line(`M-38 0A38 10 0 0 ${half} 38 0`, '#f8ead0', 3.5) : '';
  const night = `M0-${radius}A${radius * 0.55} ${radius} 0 0 1 0 ${radius}H40V-${radius}z`;
  const globe = clip(
    disc(0, 0, radius, 'none'),
    disc(0, 0, 40, colour),
    surface,
    shape(night, '#14123a44'),
  );
  return [
    rect(0, 0, 100, 100, '#222a5c'),
    times(26, () => disc(between(4, 96), between(4, 76), between(0.2, 0.65), '#cdd5ff')),
    at(50, 42, 1, disc(0, 0, radius + 4, '#2c3672'), group('rotate(-16)', ring(1), globe, ring(0))),
    text(50, 90, 9.5, '#eef0ff', `${block} · ${name}`),
  ].join('');
}

export const planets: Sample = {
  title: 'Eight planets',
  instructions: 'Put the planets in order from the Sun, row by row. One push can move a whole row.',
  start: gridOf('.56 813 724'),
  goal: gridOf('123 456 78.'),
  mode: 2,
  colours: { floor: '#080a1c', frame: '#141838', ink: '#ffd98a' },
  block: planet,
};
