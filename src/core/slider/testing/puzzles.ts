import { openFile } from '../../input/file.js';
import { blocksOf, DIRECTIONS } from '../blocks.js';
import { read } from '../read.js';
import { createRules } from '../rules.js';

/** Rows are separated by spaces. A dot is empty, # is fixed and a block is a digit in base 36. */
export const gridOf = (text) =>
  text.split(' ').map((row) => [...row].map((c) => (c === '#' ? -1 : parseInt(c, 36) || 0)));

export const rulesOf = (start, goal, mode = 0) => createRules(gridOf(start), gridOf(goal), mode);

export const KLOTSKI = ['2113 2113 4556 4786 9..a', '.... .... .... .11. .11.'];

export const readText = (data) => read(openFile(data), {});

export const join = (...parts) => new Uint8Array(Buffer.concat(parts.map((p) => Buffer.from(p))));

/** The fewest moves to the goal, by plain breadth-first search; nothing if there is no way. */
export function distanceToGoal(rules, position) {
  const named = new Set(rules.board.goal.flat());
  // Blocks of one shape that the goal does not name are alike.
  const looks = new Map([[0, 0]]);
  const shapes = [];
  for (const [block, cells] of blocksOf(position.grid)) {
    const shape = `${cells.map(([x, y]) => [x - cells[0][0], y - cells[0][1]])}`;
    looks.set(block, named.has(block) ? -block : shapes.indexOf(shape) + 1 || shapes.push(shape));
  }
  const keyOf = ({ grid }) => `${grid.map((row) => row.map((block) => looks.get(block)))}`;
  const seen = new Map([[keyOf(position), [position, 0]]]);
  for (const [here, distance] of seen.values()) {
    if (rules.isSolved(here)) return distance;
    for (const block of looks.keys()) {
      for (const direction of DIRECTIONS) {
        const next = rules.apply(here, { block, direction });
        const key = next && keyOf(next);
        if (next && !seen.has(key)) seen.set(key, [next, distance + 1]);
      }
    }
  }
}
