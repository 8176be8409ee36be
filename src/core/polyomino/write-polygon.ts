import { outlinePath } from '../game/outline.js';
import type { Point } from '../game/puzzle.js';
import { bounds, placeAt } from './shape.js';

/** The closed loops of corners around some cells: one, unless they have holes or separate parts. */
export const loopsAround = (cells: readonly Point[]): Point[][] =>
  outlinePath(cells)
    .split('Z')
    .slice(0, -1)
    .map((loop) => {
      const corners = [...loop.matchAll(/Q(\S+) (\S+)/g)].map(([, x, y]): Point => [+x!, +y!]);
      // The walk ends at the top left corner, where iQPuzzle's own files begin.
      return [corners.at(-1)!, ...corners];
    });

/** One polygon for any cells. Further loops hang on a line that is walked there and back. */
export function polygonLine(cells: readonly Point[]): string {
  const [first = [], ...others] = loopsAround(cells);
  const corners = others.reduce((path, loop) => {
    const bend: Point = [loop[0]![0], first[0]![1]];
    return path.concat([bend], loop, [bend, first[0]!]);
  }, first);
  const distinct = corners.map(String).filter((corner, i, all) => corner !== all[i - 1]);
  return `Polygon="${distinct.join(' | ')}"`;
}

/** The `Polygon` and `StartPos` of a piece or barrier. */
export const placeLines = (cells: readonly Point[]): string[] => [
  polygonLine(placeAt(cells)),
  `StartPos="${bounds(cells).slice(0, 2)}"`,
];

/** Sections of an INI file, each a heading and its lines. Lines that are not there are left out. */
export const iniText = (sections: readonly (string | false | undefined)[][]): string =>
  sections.map((lines) => `${lines.filter(Boolean).join('\n')}\n`).join('\n');
