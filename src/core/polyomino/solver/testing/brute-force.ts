import { bounds, orient, placeAt, shapeKey, shift, SYMMETRIES } from '../../shape.js';
import { orientationsOf, placesOf } from './boards.js';

const nameOf = (tiling) => tiling.map(String).sort().join(' ');

/** Every tiling, as lists of cells, found with no cleverness at all. */
export function allTilings({ free, pieces, notAllPiecesNeeded }) {
  const kinds = new Map();
  for (const { cells } of pieces) {
    const key = orientationsOf(cells).map(shapeKey).sort()[0];
    if (!kinds.has(key)) kinds.set(key, { left: 0, places: placesOf(cells, free) });
    kinds.get(key).left++;
  }
  const tilings = [];
  const extend = (open, laid) => {
    if (!open.length) {
      if (notAllPiecesNeeded || laid.length === pieces.length) tilings.push(laid);
      return;
    }
    for (const kind of [...kinds.values()].filter(({ left }) => left)) {
      kind.left--;
      for (const place of kind.places.filter(([first]) => `${first}` === open[0])) {
        const names = place.map(String);
        const rest = open.filter((cell) => !names.includes(cell));
        if (rest.length + place.length === open.length) extend(rest, [...laid, place]);
      }
      kind.left++;
    }
  };
  extend(free.map(String), []);
  return tilings;
}

/** How many of the tilings differ however the board is turned or flipped. */
export function countDistinct(free, tilings) {
  const views = SYMMETRIES.filter((s) => shapeKey(orient(free, s)) === shapeKey(free)).map((s) => {
    const [left, top] = bounds(orient(free, s));
    return (cells) => {
      const image = shift(orient(cells, s), -left, -top);
      const [x, y] = bounds(image);
      return placeAt(image, x, y);
    };
  });
  return new Set(tilings.map((tiling) => views.map((view) => nameOf(tiling.map(view))).sort()[0]))
    .size;
}
