import { at, bird, cloud, disc, line, oval, rect, scatter, shape, times, wash } from './svg.js';

const between = scatter('harbour');
const WALLS = [
  '#f2b33d',
  '#e2604a',
  '#fbe7c6',
  '#f09a8b',
  '#57a6a1',
  '#f08a3c',
  '#c9587a',
  '#fff6e4',
  '#7fa6d6',
];
let built = 0;

function house(x: number, ground: number, width: number, height: number): string {
  const columns = width > 30 ? 3 : 2;
  const pitch = width / columns;
  const window = (i: number): string =>
    rect(
      ((i % columns) + 0.5) * pitch - 2.5,
      8 + Math.floor(i / columns) * 14,
      5,
      8,
      between(0, 1) < 0.2 ? '#ffe9a8' : '#2b4660',
      2,
    );
  return at(
    x,
    ground - height,
    1,
    rect(0, 0, width, height, WALLS[(built++ * 4) % WALLS.length]!),
    rect(width - 4, 0, 4, height, '#4a20301f'),
    shape(
      built % 3 ? `M-2 1L${width / 2}-11L${width + 2} 1z` : `M-2 1l5-7h${width - 6}l5 7z`,
      '#a8432f',
    ),
    times(columns * Math.floor((height - 8) / 14), window),
  );
}

function street(ground: number, end: number): string {
  let houses = '';
  for (let x = between(-16, -2), width; x < end; x += width) {
    width = between(24, 38);
    houses += house(x, ground, width, between(44, 62));
  }
  return houses;
}

const boat = (x: number, y: number, scale: number, hull: string, sail: string): string =>
  at(
    x,
    y,
    scale,
    oval(0, 10, 27, 2.4, '#0b476655'),
    shape('M2-3V-54Q24-28 26-3z', '#fffaf0'),
    shape('M-1-3V-44L-22-3z', sail),
    shape('M-26 0h54q-5 10-14 10h-28q-9-2-12-10', hull),
  );

const cypress = (x: number, y: number): string => oval(x, y, 6, 21, '#2c6650');

/** A 1,200 pixel square with something to go by in every part, as a picture puzzle needs. */
export const harbour = at(
  0,
  0,
  3,
  wash(0, 400, 250, '#4fa9dc', '#a9dcec', '#fff0d0'),
  times(3, (i) => disc(330, 62, 50 - i * 12, i < 2 ? '#fff8d840' : '#ffe58f')),
  cloud(222, 52, 0.9, '#fff'),
  cloud(378, 118, 0.7, '#fff'),
  cloud(26, 34, 0.6, '#fff'),
  bird(262, 112, 1.2, '#2b4660'),
  bird(236, 132, 0.9, '#2b4660'),
  bird(160, 26, 0.8, '#2b4660'),
  shape('M200 240q60-62 110-34t90-14v48z', '#8dbdc4'),
  wash(236, 400, 164, '#5cc4cb', '#1b8fb0', '#125f92'),
  shape('M0 84q90-34 150 30t104 170H0z', '#5c9c62'),
  cypress(12, 72) + cypress(146, 112) + cypress(160, 128) + cypress(204, 172),
  rect(92, 50, 22, 80, '#fbe7c6') + shape('M89 51l14-28l14 28z', '#2f7f86'),
  disc(103, 66, 7, '#fff') + line('M103 61v5l4 2', '#2b4660', 1.2),
  street(156, 110),
  street(200, 156),
  street(244, 190),
  street(290, 212),
  rect(0, 288, 252, 18, '#d9bf98'),
  times(10, (i) => shape(`M${7 + i * 25} 306v-5a6 6 0 0 1 12 0v5z`, '#6b5a55')),
  times(26, (i) =>
    rect(
      between(-8, 226),
      310 + (i % 6) * 5,
      between(12, 30),
      2.4,
      `${WALLS[i % WALLS.length]}aa`,
      1,
    ),
  ),
  times(36, () => line(`M${between(0, 390)} ${between(330, 398)}q3-3 6 0t6 0`, '#ffffff55', 1)),
  shape('M304 278q10-26 40-26t56 8v18z', '#6f6670'),
  shape('M338 256l5-84h18l5 84z', '#fffaf0'),
  shape('M339 238l1-16h24l1 16zM341 206l1-16h20l1 16zM341 157l11-12l11 12z', '#d9453a'),
  rect(344, 157, 16, 13, '#ffe58f') + rect(339, 169, 26, 4, '#2b4660', 1),
  boat(278, 262, 0.55, '#2b4660', '#f2b33d'),
  boat(56, 376, 0.8, '#f2b33d', '#57d0c4'),
  boat(204, 374, 1.15, '#d9453a', '#f2b33d'),
  boat(332, 346, 0.9, '#fffaf0', '#e2604a'),
);
