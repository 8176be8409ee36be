import { createRules } from '../../rules.js';
import { orient, placeAt, rectangle, shapeKey, shift, SYMMETRIES } from '../../shape.js';
import { cellsOf } from '../../testing/samples.js';

export const PENTOMINOES =
  '.##/##/.# ##### ####/# ###/..## ###/## ###/.#/.# #.#/### ###/#/# #/##/.## .#/###/.# ####/.# ##/.#/.##'
    .split(' ')
    .map((art) => cellsOf(art));

/** A board with the given free cells, and its pieces to the left of it. */
export function puzzleOf(width, height, free, shapes, settings = {}) {
  const open = new Set(free.map(String));
  return createRules({
    width,
    height,
    barriers: [{ cells: rectangle(width, height).filter((cell) => !open.has(`${cell}`)) }],
    pieces: shapes.map((cells, i) => ({ id: i + 1, cells: shift(cells, -200, 0) })),
    ...settings,
  });
}

export const boxOf = (width, height, shapes, settings = {}) =>
  puzzleOf(width, height, rectangle(width, height), shapes, settings);

export function orientationsOf(cells) {
  const all = SYMMETRIES.map((symmetry) => placeAt(orient(cells, symmetry)));
  return [...new Map(all.map((form) => [shapeKey(form), form])).values()];
}

/** Every way to lay a piece on free cells, each in reading order. */
export function placesOf(cells, free) {
  const open = new Set(free.map(String));
  return orientationsOf(cells)
    .flatMap((form) => free.map(([x, y]) => shift(form, x - form[0][0], y - form[0][1])))
    .filter((place) => place.every((cell) => open.has(`${cell}`)));
}

/** Drops up to `most` pieces where they fit, as a reader might who does not look ahead. */
export function scatter(game, random, most = Infinity) {
  const { pieces, free } = game.rules.board;
  for (let tries = 0; tries < 5000 && game.moveCount < most; tries++) {
    const { id, cells } = game.position.pieces[random(pieces.length)];
    if (cells.every(([x]) => x >= 0 && x < game.rules.board.width)) continue;
    const place = placeAt(orient(cells, random(8)), ...free[random(free.length)]);
    const { width, height } = game.rules.board;
    if (place.every(([x, y]) => x < width && y < height)) game.move({ piece: id, cells: place });
  }
  return game;
}

/** Cuts cells into about `count` pieces, by growing them from random seeds. */
export function cutUp(free, count, random) {
  const left = new Map<string, any>(free.map((cell) => [`${cell}`, cell]));
  const pieces = [];
  const edge = [];
  const claim = (piece, cell) => {
    if (!left.delete(`${cell}`)) return;
    const [x, y] = cell;
    piece.push(cell);
    edge.push([piece, [x + 1, y]], [piece, [x - 1, y]], [piece, [x, y + 1]], [piece, [x, y - 1]]);
  };
  while (left.size) {
    if (pieces.length < count || !edge.length) {
      pieces.push([]);
      claim(pieces.at(-1), [...left.values()][random(left.size)]);
    } else {
      claim(...(edge.splice(random(edge.length), 1)[0] as [any, any]));
    }
  }
  return pieces.map((cells) => placeAt(cells));
}
