import { gridOf, type Sample } from './sample.js';
import { at, clip, disc, group, line, oval, rect, scatter, shape, times } from './svg.js';

const BODY =
  'M282 78C272 44 214 34 168 50C122 66 98 108 62 118C100 134 148 124 190 122C240 120 290 112 282 78';
const FIN = '#f9b98a';

const fish = [
  rect(0, 0, 300, 200, '#f6e7c6'),
  times(
    4,
    (i) =>
      `<circle cx="250" cy="84" r="${60 + i * 52}" fill="none" stroke="#ead5a8" stroke-width="3"/>`,
  ),
  shape(
    'M74 114C56 88 30 76 10 80C18 100 28 112 40 122C30 138 26 156 30 176C54 164 70 144 78 120',
    FIN,
  ),
  line('M68 116L24 88M68 120L38 162M64 118L42 122', '#ec8a55', 1.5),
  shape(
    'M226 112C226 142 204 164 180 170C178 148 188 128 202 116M216 50C208 26 188 14 168 14C170 32 178 44 190 52',
    FIN,
  ),
  shape('M146 120C142 138 130 148 116 150C116 138 120 128 126 120', FIN),
  shape(BODY, '#fffdf7'),
  clip(
    shape(BODY, 'none'),
    shape(
      'M232 36C250 70 214 84 222 124H170C188 96 150 84 160 40zM128 60C146 90 118 100 124 134H50V90z',
      '#e6532d',
    ),
    oval(268, 78, 15, 13, '#e6532d'),
    oval(156, 112, 13, 10, '#27323f'),
    oval(196, 52, 11, 8, '#27323f'),
    times(12, (i) =>
      line(`M${182 + (i % 3) * 13} ${64 + Math.floor(i / 3) * 12}q-7 5 0 10`, '#ffb08a', 1.2),
    ),
  ),
  line(`${BODY}M244 50q-12 34 0 64`, '#b8472a', 1.4),
  disc(258, 59, 3.4, '#27323f'),
  disc(262, 101, 3.4, '#27323f'),
].join('');

const pad = (x: number, y: number, radius: number, turn: number): string =>
  group(
    `translate(${x} ${y}) rotate(${turn}) scale(${radius / 30})`,
    shape('M0 0L29-7A30 30 0 1 0 29 7z', '#6fb57c'),
    times(7, (i) => group(`rotate(${45 + i * 45})`, line('M3 0h21', '#4f9a68', 1.2))),
  );

const lotus = (x: number, y: number): string =>
  at(
    x,
    y,
    1,
    times(8, (i) => group(`rotate(${i * 45})`, shape('M0 0q-11-12 0-25q11 13 0 25', '#f19db3'))),
    times(8, (i) => group(`rotate(${i * 45 + 22})`, shape('M0 0q-8-9 0-17q8 8 0 17', '#fde3e6'))),
    disc(0, 0, 4.5, '#f3c042'),
  );

function water(block: number, width: number, height: number): string {
  const between = scatter(`koi ${block}`);
  const [x, y] = [between(42, 56), between(42, 56)];
  return [
    rect(0, 0, width, height, '#1f6f7c'),
    times(
      3,
      (i) =>
        `<circle cx="${x}" cy="${y}" r="${39 + i * 13}" fill="none" stroke="#318793" stroke-width="1.5"/>`,
    ),
    pad(x, y, 30, between(0, 360)),
    width + height > 200
      ? pad(width - between(35, 55), height - between(35, 55), 19, between(0, 360))
      : '',
    block % 2 ? lotus(x + 6, y + 4) : '',
  ].join('');
}

export const koi: Sample = {
  title: 'Koi pond',
  instructions: 'Join the two halves of the fish in the very middle of the pond.',
  start: gridOf('68811 6331. 4425. .2257'),
  goal: gridOf('..... .112. .122. .....'),
  mode: 0,
  colours: { floor: '#0a2229', frame: '#123c46', ink: '#f6e7c6' },
  block: (block, width, height) =>
    block < 3 ? at(100 - block * 100, 0, 1, fish) : water(block, width, height),
};
