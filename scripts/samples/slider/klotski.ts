import { gridOf, type Sample } from './sample.js';
import { at, disc, group, line, oval, rect, shape, times } from './svg.js';

const CREAM = '#f7ecd4';
const GOLD = '#eebb57';

const sun = [
  rect(0, 0, 200, 200, '#c9372c'),
  at(
    100,
    100,
    1,
    times(24, (i) => group(`rotate(${i * 15})`, shape(`M-5-58L0-${i % 2 ? 76 : 88}L5-58z`, GOLD))),
  ),
  disc(100, 100, 52, GOLD),
  disc(100, 100, 45, '#f8d684'),
  line('M72 93q9 8 18 0M110 93q9 8 18 0M88 117q12 11 24 0', '#8c2a20', 3),
  disc(73, 110, 7, '#f0a05f'),
  disc(127, 110, 7, '#f0a05f'),
].join('');

const leaf = (x: number, y: number, turn: number): string =>
  group(`translate(${x} ${y}) rotate(${turn})`, shape('M0 0q16-10 38 0q-22 8-38 0', '#a9d3a0'));

const bamboo = [
  rect(0, 0, 100, 200, '#27695c'),
  times(5, (i) => rect(71, i * 46 - 24, 6, 43, '#3f8673', 2)),
  times(4, (i) => rect(33, i * 54 - 12, 12, 51, '#dbe9bd', 4)),
  [
    leaf(46, 41, -32),
    leaf(46, 42, 10),
    leaf(33, 95, 232),
    leaf(46, 149, -44),
    leaf(46, 150, -4),
    leaf(33, 150, 125),
  ].join(''),
].join('');

const waves = times(7, (row) =>
  times(6, (column) =>
    times(6, (ring) =>
      disc(
        column * 50 - (row % 2) * 25,
        row * 18 + 4,
        28 - ring * 4.6,
        ring % 2 ? '#2b5590' : ring ? '#7fa9d6' : '#d9e7f2',
      ),
    ),
  ),
);

const blossom = [
  rect(0, 0, 100, 100, CREAM),
  at(
    50,
    51,
    1,
    times(5, (i) => group(`rotate(${i * 72})`, oval(0, -18, 12.5, 15, '#e98a8d'))),
    times(10, (i) =>
      group(`rotate(${i * 36})`, line('M0 0v-12', '#a93238', 1), disc(0, -13, 1.6, '#a93238')),
    ),
    disc(0, 0, 5, GOLD),
  ),
].join('');

export const klotski: Sample = {
  title: 'Klotski',
  instructions: 'Bring the sun down to the gate in the middle of the bottom edge.',
  start: gridOf('2113 2113 4556 4786 9..a'),
  goal: gridOf('.... .... .... .11. .11.'),
  mode: 0,
  colours: { floor: '#17110f', frame: '#3a2620', ink: CREAM },
  block(block, width, height) {
    if (width > 100) return height > 100 ? sun : rect(0, 0, 200, 100, '#2b5590') + waves;
    if (height === 100) return blossom;
    return block % 3 ? bamboo : group('matrix(-1 0 0 1 100 0)', bamboo);
  },
  marks:
    rect(100, 504, 200, 20, '#c9372c') +
    times(3, (i) => line(`M${162 + i * 30} 509l8 7l8-7`, GOLD, 2.5)),
};
