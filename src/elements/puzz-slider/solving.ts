import type { Solution } from '../../core/task/solver.js';
import type { SliderMove } from '../../core/slider/types.js';
import type { PuzzSlider } from './puzz-slider.component.js';
import * as selection from './selection.js';
import { directionWord } from './words.js';

export { default as SolverWorker } from './solver.worker.js?worker&inline';

export const loadSolver = (): Promise<object> => import('../../core/slider/solver/index.js');

export function describeHint(host: PuzzSlider, { moves, optimal }: Solution): string {
  const { block, direction } = moves[0] as SliderMove;
  const values = { block, direction: directionWord(host, direction), n: moves.length };
  // The hint is drawn on the position, not on the goal.
  host.input.peeking = false;
  host.input.selection = selection;
  return optimal
    ? host.t(
        'slider.hintShortest',
        'Slide block {block} {direction}: the last move.|Slide block {block} {direction}. At best, {n} moves to go.',
        values,
      )
    : host.t('slider.hint', 'Slide block {block} {direction}.', values);
}
