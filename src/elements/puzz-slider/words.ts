import type { Point } from '../../core/game/puzzle.js';
import type { Direction } from '../../core/slider/types.js';
import type { PuzzSlider } from './puzz-slider.component.js';

export const directionWord = (host: PuzzSlider, direction: Direction): string =>
  ({
    left: host.t('slider.left', 'left'),
    up: host.t('slider.up', 'up'),
    right: host.t('slider.right', 'right'),
    down: host.t('slider.down', 'down'),
  })[direction];

const contentWord = (host: PuzzSlider, block: number): string =>
  block > 0
    ? `${block}`
    : block
      ? host.t('slider.fixed', 'fixed')
      : host.t('slider.empty', 'empty');

export const describeRow = (host: PuzzSlider, row: readonly number[], y: number): string =>
  host.t('slider.row', 'Row {row}: {blocks}.', {
    row: y + 1,
    blocks: row.map((block) => contentWord(host, block)).join(', '),
  });

export function describeSquare(host: PuzzSlider, [x, y]: Point): string {
  const goal = host.rules.board.goal[y]![x];
  const block = contentWord(host, host.position!.grid[y]![x]!);
  const values = { row: y + 1, column: x + 1, block, goal };
  return goal
    ? host.t('slider.goalSquare', 'Row {row}, column {column}: {block}. Goal: {goal}.', values)
    : host.t('slider.square', 'Row {row}, column {column}: {block}.', values);
}
