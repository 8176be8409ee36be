import { gridOf, type Sample } from './sample.js';
import { at, disc, line, oval, rect, scatter, shape, times } from './svg.js';

const ICE = '#e3f1f7';
const between = scatter('curling');

const stone = (colour: string, shade: string): string =>
  [
    rect(0, 0, 100, 100, ICE),
    disc(51, 53, 43, '#bcd6e3'),
    disc(50, 50, 43, '#6c7683'),
    disc(50, 49, 38, '#99a3ad'),
    times(60, (i) => {
      const radius = between(29, 40);
      return disc(
        50 + radius * Math.cos(i),
        50 + radius * Math.sin(i),
        0.8,
        i % 2 ? '#d5dbe0' : '#4f5863',
      );
    }),
    disc(50, 49, 26, colour),
    line('M39 64L64 41', shade, 12),
    line('M37 60L62 37', '#fffaf0', 10),
  ].join('');

const fir = (x: number, y: number, scale: number): string =>
  at(
    x,
    y,
    scale,
    oval(0, 2, 20, 4, '#1c4650'),
    shape('M0-62l14 22h-7l14 19h-8l14 20h-54l14-20h-8l14-19h-7z', '#4f9a86'),
    shape('M0-62l11 17l-7-2l-4 5l-4-5l-7 2zM-21-21l6-8l7 8zM27-1l-7-10l-9 10z', '#fff'),
  );

export const curling: Sample = {
  title: 'Curling',
  instructions: 'Stones skid until something stops them. Bring the red one to rest on the target.',
  start: gridOf('..#.2 ..... ..... .##.. .31#.'),
  goal: gridOf('..... ..... ..1.. ..... .....'),
  mode: 1,
  colours: { floor: ICE, frame: '#1f3f63', ink: '#ffffff' },
  block: (block) => (block === 1 ? stone('#d8362f', '#9c211e') : stone('#f0b429', '#b9810f')),
  fixed: (x) =>
    rect(2, 2, 96, 96, '#27596a', 9) +
    (x % 2 ? fir(50, 84, 1.1) : fir(66, 70, 0.8) + fir(36, 87, 0.92)),
  marks:
    times(16, (i) =>
      line(`M${96 + (i % 4) * 100} ${100 + Math.floor(i / 4) * 100}h8m-4-4v8`, '#b3d0df', 1),
    ) + times(4, (i) => disc(250, 250, 46 - i * 12, ['#3f83c4', '#fff', '#d8362f', '#fff'][i]!)),
};
