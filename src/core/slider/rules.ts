import { hash } from '../game/hash.js';
import { blocksOf, DIRECTIONS, meetsGoal, placeAt, put, slide, withoutBlocks } from './blocks.js';
import type { Grid, SlideMode, SliderPosition, SliderRules } from './types.js';

const LETTERS = 'LURD';

export function createRules(start: Grid, goal: Grid, mode: SlideMode): SliderRules {
  const width = start[0]!.length;
  const height = start.length;
  const shapes = blocksOf(start);
  const key = hash(['slider', start, goal, mode]);
  const digits = (width * height - 1).toString(36).length;

  /** For each block in rising order, the index of its first cell in base 36. */
  const packPosition = ({ grid }: SliderPosition): string =>
    [...blocksOf(grid).values()]
      .map(([first]) => (first![1] * width + first![0]).toString(36).padStart(digits, '0'))
      .join('');

  return {
    kind: 'slider',
    board: { width, height, mode, goal },
    start: { grid: start },
    warnings: [],
    apply(position, { block, direction }) {
      const grid =
        shapes.has(block) && DIRECTIONS.includes(direction)
          ? slide(position.grid, shapes, block, direction, mode)
          : undefined;
      return grid && { grid };
    },
    cost: () => 1,
    isSolved: ({ grid }) => meetsGoal(grid, goal),
    key,
    layout: hash([start, mode]),
    // A shuffle may be far easier than the author's start.
    recordKey: ({ grid }) => (`${grid}` === `${start}` ? key : undefined),
    packPosition,
    unpackPosition(text) {
      const grid = withoutBlocks(start);
      let from = 0;
      for (const [block, shape] of shapes) {
        const at = parseInt(text.slice(from, (from += digits)), 36);
        if (!put(grid, block, placeAt(shape, at % width, Math.floor(at / width)))) return;
      }
      return packPosition({ grid }) === text ? { grid } : undefined;
    },
    packMove: ({ block, direction }) => block + LETTERS[DIRECTIONS.indexOf(direction)]!,
    unpackMove: (text) => ({
      block: +text.slice(0, -1),
      direction: DIRECTIONS[LETTERS.indexOf(text.at(-1)!)]!,
    }),
  };
}
