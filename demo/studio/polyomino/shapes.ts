import type { Point } from '../../../src/core/game/puzzle.js';
import { createRandom, shuffled } from '../../../src/core/game/random.js';
import { cellKey, placeAt } from '../../../src/core/polyomino/shape.js';

export type Shape = readonly Point[];

/** Rows of `#` and `.`, parted by `/`. */
export const drawn = (picture: string): Point[] =>
  picture
    .split('/')
    .flatMap((row, y) => [...row].flatMap((mark, x): Point[] => (mark === '#' ? [[x, y]] : [])));

/** Every shape of up to five squares, by its usual name. */
export const STOCK: Readonly<Record<string, Shape>> = Object.fromEntries(
  Object.entries({
    'single square': '#',
    domino: '##',
    'I tromino': '###',
    'L tromino': '#./##',
    'I tetromino': '####',
    'O tetromino': '##/##',
    'T tetromino': '###/.#.',
    'L tetromino': '###/#..',
    'S tetromino': '.##/##.',
    'F pentomino': '.##/##./.#.',
    'I pentomino': '#####',
    'L pentomino': '####/#...',
    'N pentomino': '##../.###',
    'P pentomino': '###/##.',
    'T pentomino': '###/.#./.#.',
    'U pentomino': '#.#/###',
    'V pentomino': '#../#../###',
    'W pentomino': '#../##./.##',
    'X pentomino': '.#./###/.#.',
    'Y pentomino': '.#../####',
    'Z pentomino': '##./.#./.##',
  }).map(([name, picture]) => [name, drawn(picture)]),
);

export const has = (shape: Shape, [x, y]: Point): boolean =>
  shape.some((cell) => cell[0] === x && cell[1] === y);

export const withCell = (shape: Shape, cell: Point, on: boolean): Point[] => [
  ...shape.filter((other) => cellKey(other) !== cellKey(cell)),
  ...(on ? [cell] : []),
];

const around = ([x, y]: Point): Point[] => [
  [x - 1, y],
  [x + 1, y],
  [x, y - 1],
  [x, y + 1],
];

const PIECE_SIZE = 5;
const SMALLEST_PIECE = 3;

/** Cuts a figure into connected pieces of about five squares, so that it can surely be solved. */
export function cut(figure: Shape, seed: string): Shape[] {
  const random = createRandom(seed);
  const open = new Map(shuffled(figure, random).map((cell) => [cellKey(cell), cell]));
  const openAround = (cell: Point): Point[] => around(cell).filter((n) => open.has(cellKey(n)));
  const pieces: Point[][] = [];
  while (open.size) {
    // Starting in a corner leaves few crumbs behind.
    const piece: Point[] = [];
    let next: Point | undefined = [...open.values()].reduce((a, b) =>
      openAround(b).length < openAround(a).length ? b : a,
    );
    while (next && piece.length < PIECE_SIZE) {
      piece.push(next);
      open.delete(cellKey(next));
      [next] = shuffled(piece.flatMap(openAround), random);
    }
    const [neighbour] = pieces
      .filter((other) => piece.flatMap(around).some((cell) => has(other, cell)))
      .sort((a, b) => a.length - b.length);
    if (piece.length < SMALLEST_PIECE && neighbour) neighbour.push(...piece);
    else pieces.push(piece);
  }
  return pieces.map((piece) => placeAt(piece));
}
