import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PuzzleError } from '../game/error.js';
import { cellsOf, DEMO, demoText, readBoard, SMALL, withSetting } from './testing/samples.js';

const DOMINO = '0,0 | 2,0 | 2,1 | 0,1 | 0,0';
const withPolygon = (polygon) => SMALL.replace(DOMINO, polygon);

test('reads the board, its barriers and where the pieces start', async () => {
  const { board, design, warnings } = await readBoard(SMALL);
  expect(board.free).toEqual(cellsOf('###/##.'));
  expect(board.pieces).toEqual([
    { id: 1, cells: cellsOf('##/#.', -3) },
    { id: 2, cells: cellsOf('##', 4) },
  ]);
  expect(design.gridSize).toBe(30);
  expect(warnings).toEqual([]);
});

test.each([
  ['wound the other way', '2,1 | 2,0 | 0,0 | 0,1 | 2,1', cellsOf('##', 4)],
  ['with collinear points', '0,0 | 1,0 | 2,0 | 2,1 | 0,1 | 0,0', cellsOf('##', 4)],
  ['with a retraced edge', '0,0 | 5,0 | 2,0 | 2,1 | 0,1 | 0,0', cellsOf('##', 4)],
  ['away from its origin', '1,-2 | 3,-2 | 3,-1 | 1,-1 | 1,-2', cellsOf('##', 5, -2)],
])('reads a polygon %s', async (_, polygon, cells) => {
  expect((await readBoard(withPolygon(polygon))).board.pieces[1].cells).toEqual(cells);
});

test.each([
  ['CR line ends', SMALL.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\uFEFF${SMALL}`, 'utf16le')],
  ['capitals', SMALL.toUpperCase()],
  ['curled quotes and dashes', SMALL.replace(/"(.*)"/g, '“$1”').replace('-', '–')],
  ['no quotes', SMALL.replaceAll('"', '')],
  ['spaces everywhere', SMALL.replace(/[=,[\]]/g, '\u00A0$&\t')],
  ['a title and comments', `My board\n${SMALL.replaceAll('\n', ' ; so\n## X X\n')}`],
  ['notes after values', SMALL.replace(/=.*/g, '$&  # checked')],
  ['no [General] heading', SMALL.replace('[General]', '')],
])('reads a file with %s like a clean one', async (_, data) => {
  expect((await readBoard(data)).design).toEqual((await readBoard(SMALL)).design);
});

test('reads past a gap in the numbering', async () => {
  const { board } = await readBoard(SMALL.replace('Block1', 'Block7'));
  expect(board.pieces.map(({ id }) => id)).toEqual([2, 7]);
});

describe('colours', () => {
  test.each([
    ['#F80', '#ff8800'],
    ['#80FF0000', '#ff000080'],
    ['#FF010203', '#010203'],
    ['Steel Blue', '#4682b4'],
    ['transparent', '#00000000'],
  ])('%s is %s', async (text, color) => {
    expect((await readBoard(SMALL.replace('#3465A4', text))).design.pieces[0].color).toBe(color);
  });

  test.each(['url(x.png)', 'constructor', '#12345'])(
    '%s is left out, with a warning',
    async (text) => {
      const { design, warnings } = await readBoard(SMALL.replace('#3465A4', text));
      expect(design.pieces[0].color).toBeUndefined();
      expect(warnings).toMatchObject([{ line: 10 }]);
    },
  );

  test('a barrier in the background colour is a cut-out, however it is spelled', async () => {
    const { design } = await readBoard(SMALL.replace('"#000"', '#eee'));
    expect(design.barriers).toEqual([{ cells: [[2, 1]] }]);
  });
});

test('keeps only what lies on the board of a huge barrier', async () => {
  const huge = '0,0 | 1000,0 | 1000,1000 | 0,1000 | 0,0';
  const { design } = await readBoard(SMALL.replace('0,0 | 1,0 | 1,1 | 0,1 | 0,0', huge));
  expect(design.barriers[0].cells).toEqual([[2, 1]]);
});

test('moves a piece aside that would start on a barrier', async () => {
  const { start, warnings } = await readBoard(SMALL.replace('"4,0"', '"2,1"'));
  expect(start.pieces[1].cells).toEqual(cellsOf('##', 2, 3));
  expect(warnings[0].message).toMatch(/Block2 starts on an occupied cell/);
});

test('warns of a misspelt key and of areas that do not add up', async () => {
  const text = withSetting('Freestile=true').replace('"2,1"', '"9,9"');
  expect((await readBoard(text)).warnings).toEqual([
    { message: 'The unknown key “Freestile” is ignored.', line: 2 },
    { message: 'The pieces have 5 cells, but 6 are to be covered.' },
  ]);
});

const manyBlocks = Array.from(
  { length: 249 },
  (_, i) => `[Block${i + 3}]\nPolygon=${DOMINO}\nStartPos=9,9\n`,
).join('');

test.each([
  [withPolygon('0,0 | 2,0 | 2,1 | 0,1'), 'syntax', 14, /closed/],
  [withPolygon('0,0 | 2,0 | 1,1 | 0,0'), 'syntax', 14, /horizontal or vertical.*2,0 \| 1,1/],
  [withPolygon('0,0 | 2,0 | 0,0'), 'syntax', 14, /at least one cell/],
  [withPolygon('0,0 | 1.5,0 | 0,0'), 'syntax', 14, /whole numbers/],
  [withPolygon('0,0 | 1001,0 | 0,0'), 'limit', 14, /1,000/],
  [SMALL.replace('3,0 | 3,2', '129,0 | 129,2'), 'limit', 6, /128×128/],
  [SMALL.replace('3,2 | 0,2', '3,1 | 1,1 | 1,2 | 0,2'), 'syntax', 6, /rectangle/],
  [SMALL.replace('StartPos="4,0"', ''), 'syntax', 13, /\[Block2\] has no StartPos/],
  [SMALL.replace('StartPos="4,0"', 'StartPos'), 'syntax', 15, /Key=value/],
  [SMALL.replace('Block2', 'Block1'), 'syntax', 14, /another value in line 9/],
  [withSetting('Freestyle=maybe'), 'syntax', 2, /true or false/],
  [SMALL + manyBlocks, 'limit', 765, /250/],
  [SMALL.replace('[Board]', ''), 'syntax', undefined, /no \[Board\]/],
  ['[General]\nBoardFile=a.conf', 'format', undefined, /saved game/],
])('refusal %# names the line and the cause', async (text, code, line, message) => {
  const error = await readBoard(text).catch((error) => error);
  expect([error.code, error.line]).toEqual([code, line]);
  expect(error.message).toMatch(message);
});

test('a damaged file gives a puzzle or a PuzzleError', async () => {
  const edit = fc.tuple(
    fc.nat(SMALL.length),
    fc.nat(30),
    fc.stringMatching(/^[-\d,|[\]="\n]{0,4}$/),
  );
  await fc.assert(
    fc.asyncProperty(edit, async ([at, length, insert]) => {
      const text = SMALL.slice(0, at) + insert + SMALL.slice(at + length);
      const result = await readBoard(text).catch((error) => error);
      expect(result instanceof PuzzleError || result.kind === 'polyomino').toBe(true);
    }),
    { numRuns: 500 },
  );
});

test('every demo board reads without a warning', async () => {
  const names = readdirSync(DEMO).filter((name) => name.endsWith('.conf'));
  expect(names.length).toBeGreaterThanOrEqual(12);
  for (const name of names) expect((await readBoard(demoText(name))).warnings, name).toEqual([]);
});
