import { picturePuzzle } from '../../../src/core/slider/picture-puzzle.js';
import type { Sample } from './sample.js';
import {
  at,
  bird,
  clip,
  cloud,
  disc,
  line,
  oval,
  rect,
  scatter,
  shape,
  text,
  times,
  wash,
} from './svg.js';

const between = scatter('balloons');

/** One panel of the envelope, `width` times as wide as the whole. */
const gore = (width: number): string =>
  `M0-50C${32 * width}-50 ${48 * width}-28 ${48 * width}-6C${48 * width} 20 ${22 * width} 38 ${11 * width} 54H${-11 * width}` +
  `C${-22 * width} 38 ${-48 * width} 20 ${-48 * width}-6C${-48 * width}-28 ${-32 * width}-50 0-50`;

const balloon = (x: number, y: number, scale: number, colours: string[]): string =>
  at(
    x,
    y,
    scale,
    line('M-10 54l4 12M10 54l-4 12', '#3a2340', 1),
    rect(-7, 65, 14, 10, '#5a3333', 2.5),
    times(4, (i) => shape(gore([1, 0.82, 0.55, 0.2][i]!), colours[i % colours.length]!)),
    clip(shape(gore(1), 'none'), shape('M-60-60H5C-45-35-42 15 2 60H-60z', '#2a145033')),
    rect(-12, 52, 24, 4, '#3a2340', 2),
  );

function ridge(y: number, rise: number, fill: string): string {
  const peaks = times(
    11,
    (i) => `L${i * 42 + between(-22, 0)} ${y - (i % 2 ? between(0.6, 1) : between(0, 0.3)) * rise}`,
  );
  return shape(`M0 310V${y}${peaks}L400 ${y}V310z`, fill);
}

const pine = (x: number, y: number, scale: number): string =>
  at(x, y, scale, shape('M0-40l8 14h-4l8 13h-5l9 14H2v6h-4V1h-14l9-14h-5l8-13h-4z', '#1c1a40'));

const scene = [
  wash(0, 400, 310, '#23377d', '#7a55a3', '#ee7f86', '#ffcf87', '#ffe9ad'),
  times(40, () => disc(between(0, 400), between(0, 70), between(0.3, 0.9), '#fffc')),
  shape('M44 22a17 17 0 1 0 20 22a15 15 0 0 1-20-22', '#fff3cf'),
  times(4, (i) => disc(236, 252, 92 - i * 19, i < 3 ? '#fff3c42e' : '#fff8dc')),
  cloud(38, 132, 0.9, '#f8b1a6'),
  cloud(372, 186, 0.8, '#ffd9b5'),
  cloud(262, 48, 0.6, '#a983c0'),
  ridge(282, 62, '#d9798d'),
  ridge(296, 46, '#9a5590'),
  ridge(308, 26, '#5b3c7e'),
  wash(308, 400, 92, '#ffc590', '#c56d94', '#45408c'),
  times(11, (i) =>
    rect(236 - 34 + i * 2 + between(-7, 7), 312 + i * 7, 68 - i * 4, 2.2, '#fff3cfcc', 1),
  ),
  shape('M0 326q50 4 78 34t84 40H0zM400 336q-40 8-56 34t-44 30h100z', '#282456'),
  [pine(18, 334, 1.2), pine(46, 344, 0.9), pine(72, 368, 1.1), pine(104, 386, 0.7)].join(''),
  [pine(384, 346, 1.1), pine(358, 366, 0.8)].join(''),
  at(
    160,
    348,
    1,
    shape('M-15 0h30l-6 6h-19zM1-2v-30l14 30zM-2-2v-22l-11 22z', '#fff6e6'),
    oval(0, 9, 15, 1.2, '#28245666'),
  ),
  balloon(52, 212, 0.42, ['#2c8fa8', '#fff1d6']),
  balloon(322, 96, 0.92, ['#14a3a1', '#fff1d6', '#f6b93b', '#14a3a1']),
  balloon(152, 112, 1.6, ['#e23e4f', '#fff1d6', '#f79a3e', '#e23e4f']),
  balloon(328, 226, 0.26, ['#7a3f9a', '#ffd166']),
  [
    bird(252, 160, 1, '#4a2a5e'),
    bird(274, 174, 0.75, '#4a2a5e'),
    bird(236, 182, 0.6, '#4a2a5e'),
  ].join(''),
].join('');

const { start, board } = picturePuzzle('4', 'balloons');

export const balloons: Sample = {
  title: 'Dawn flight',
  instructions: 'Slide the tiles into order, 1 to 15, to put the balloons back in the sky.',
  start: start.grid,
  goal: board.goal,
  mode: 0,
  format: 'ham8',
  colours: { floor: '#110f26', frame: '#26224d', ink: '#ffe9c2' },
  block: (block) =>
    at(-100 * ((block - 1) % 4), -100 * Math.floor((block - 1) / 4), 1, scene) +
    disc(15, 15, 9.5, '#110f2699') +
    text(15, 19, 11.5, '#fff', `${block}`),
};
