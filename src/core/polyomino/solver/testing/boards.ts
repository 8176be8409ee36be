import type { Game } from '../../../game/game.js';
import type { Point } from '../../../game/puzzle.js';
import type { Random } from '../../../game/random.js';
import { createRules } from '../../rules.js';
import { orient, placeAt, rectangle, shapeKey, shift, SYMMETRIES } from '../../shape.js';
import type { BoardDesign, PolyominoBoard, PolyominoMove, PolyominoPosition } from '../../types.js';

// Typed, as the benchmark uses this file too.
type Cells = readonly Point[];
type Settings = Partial<BoardDesign>;

export const PENTOMINOES =
  '.##/##/.# ##### ####/# ###/..## ###/## ###/.#/.# #.#/### ###/#/# #/##/.## .#/###/.# ####/.# ##/.#/.##'
    .split(' ')
    .map((art) => rectangle(5, 3).filter(([x, y]) => art.split('/')[y]?.[x] === '#'));

/** A board with the given free cells, and its pieces to the left of it. */
export function puzzleOf(
  width: number,
  height: number,
  free: Cells,
  shapes: Cells[],
  settings: Settings = {},
) {
  const open = new Set(free.map(String));
  return createRules({
    width,
    height,
    barriers: [{ cells: rectangle(width, height).filter((cell) => !open.has(`${cell}`)) }],
    pieces: shapes.map((cells, i) => ({ id: i + 1, cells: shift(cells, -200, 0) })),
    ...settings,
  });
}

export const boxOf = (width: number, height: number, shapes: Cells[], settings: Settings = {}) =>
  puzzleOf(width, height, rectangle(width, height), shapes, settings);

export function orientationsOf(cells: Cells) {
  const all = SYMMETRIES.map((symmetry) => placeAt(orient(cells, symmetry)));
  return [...new Map(all.map((form) => [shapeKey(form), form])).values()];
}

/** Every way to lay a piece on free cells, each in reading order. */
export function placesOf(cells: Cells, free: Cells) {
  const open = new Set(free.map(String));
  return orientationsOf(cells)
    .flatMap((form) => free.map(([x, y]) => shift(form, x - form[0]![0], y - form[0]![1])))
    .filter((place) => place.every((cell) => open.has(`${cell}`)));
}

/** Drops up to `most` pieces where they fit, as a reader might who does not look ahead. */
export function scatter(
  game: Game<PolyominoPosition, PolyominoMove>,
  random: Random,
  most = Infinity,
) {
  const { pieces, free, width, height } = game.rules.board as PolyominoBoard;
  for (let tries = 0; tries < 5000 && game.moveCount < most; tries++) {
    const { id, cells } = game.position.pieces[random(pieces.length)]!;
    if (cells.every(([x]) => x >= 0 && x < width)) continue;
    const place = placeAt(orient(cells, random(8)), ...free[random(free.length)]!);
    if (place.every(([x, y]) => x < width && y < height)) game.move({ piece: id, cells: place });
  }
  return game;
}

/** Cuts cells into about `count` pieces, by growing them from random seeds. */
export function cutUp(free: Cells, count: number, random: Random) {
  const left = new Map(free.map((cell) => [`${cell}`, cell]));
  const pieces: Point[][] = [];
  const edge: [Point[], Point][] = [];
  const claim = (piece: Point[], cell: Point) => {
    if (!left.delete(`${cell}`)) return;
    const [x, y] = cell;
    piece.push(cell);
    edge.push([piece, [x + 1, y]], [piece, [x - 1, y]], [piece, [x, y + 1]], [piece, [x, y - 1]]);
  };
  while (left.size) {
    if (pieces.length < count || !edge.length) {
      pieces.push([]);
      claim(pieces.at(-1)!, [...left.values()][random(left.size)]!);
    } else {
      claim(...edge.splice(random(edge.length), 1)[0]!);
    }
  }
  return pieces.map((cells) => placeAt(cells));
}
