import { arrowHead } from './clue-boxes.js';
import { samePoint, stepBetween } from './grid.js';
import type { Word } from './types.js';

/** A small arrow on the edge by which a word leaves the cell where it turns. */
export const turnArrows = ({ cells }: Word): string[] =>
  cells.slice(1, -1).map((point, i) => {
    const [dx, dy] = stepBetween(point, cells[i + 2]!);
    if (samePoint(stepBetween(cells[i]!, point), [dx, dy])) return '';
    const [x, y] = [point[0] + 0.5 + dx * 0.46, point[1] + 0.5 + dy * 0.46];
    return `M${x - dx * 0.08} ${y - dy * 0.08}L${x} ${y}${arrowHead([x, y], [dx, dy])}`;
  });
