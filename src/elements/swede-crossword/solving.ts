import { runsDown } from '../../core/crossword/grid.js';
import type { CrosswordMove } from '../../core/crossword/types.js';
import type { Solution } from '../../core/task/solver.js';
import type { SwedeCrossword } from './swede-crossword.component.js';

export { default as SolverWorker } from './solver.worker.js?worker&inline';

export const loadSolver = (): Promise<object> => import('../../core/crossword/solver/index.js');

/** Puts the cursor on the cell, so that the reader need only type. */
export function describeHint(host: SwedeCrossword, { moves }: Solution<CrosswordMove>): string {
  const { x, y, letter } = moves[0]!;
  const { sheet } = host;
  const cursor = sheet.paths.at([x, y], runsDown(sheet.cursor.word))!;
  const values = { letter, row: y + 1, column: x + 1 };
  // A script's hint must not take the focus from the page.
  if (host.matches(':focus-within')) sheet.select(cursor);
  else sheet.typist.restart();
  sheet.cursor = cursor;
  sheet.active = true;
  host.addons.follow();
  if (!sheet.letterAt([x, y])) {
    return host.t('crossword.hintLetter', '{letter} goes in row {row}, column {column}.', values);
  }
  sheet.markWrong([[x, y]]);
  return host.t(
    'crossword.hintWrong',
    'The letter in row {row}, column {column} is wrong. It should be {letter}.',
    values,
  );
}
