import type { TilingCount } from '../../core/polyomino/solver/index.js';
import { orient, shapeKey, TURN_LEFT, TURN_RIGHT } from '../../core/polyomino/shape.js';
import type { PolyominoMove } from '../../core/polyomino/types.js';
import type { RunOptions } from '../../core/task/run.js';
import type { Solution } from '../../core/task/solver.js';
import { pieceOf } from './hand.js';
import type { PolyominoBoard as Tag } from './polyomino-board.component.js';
import { isLoose } from './table.js';
import { nameCells } from './wording.js';

export { default as SolverWorker } from './solver.worker.js?worker&inline';

export const loadSolver = (): Promise<object> => import('../../core/polyomino/solver/index.js');

const HALF_TURN = 3;

export function describeHint(tag: Tag, { moves: [move] }: Solution<PolyominoMove>): string {
  const { piece: id, cells } = move!;
  if (isLoose(tag.rules.board, cells)) {
    return tag.t('polyomino.hintLift', 'A dead end. Take the marked piece ({id}) off the board.', {
      id,
    });
  }
  const gives = (symmetry: number): boolean =>
    shapeKey(orient(pieceOf(tag, id).cells, symmetry)) === shapeKey(cells);
  const text = gives(0)
    ? tag.t('polyomino.hint', 'Put the marked piece ({id}) on the outline.', { id })
    : [TURN_RIGHT, TURN_LEFT, HALF_TURN].some(gives)
      ? tag.t('polyomino.hintTurn', 'Turn the marked piece ({id}) and put it on the outline.', {
          id,
        })
      : tag.t('polyomino.hintFlip', 'Flip the marked piece ({id}) and fit it to the outline.', {
          id,
        });
  // The notice has no room for the cells, which a screen reader needs in place of the outline.
  queueMicrotask(() => tag.announce(`${text} ${nameCells(tag, cells)}.`));
  return text;
}

export async function countTilings(tag: Tag, options?: RunOptions): Promise<TilingCount> {
  options?.signal?.throwIfAborted();
  while (!tag.game) await tag.ready;
  const { rules } = tag;
  const { runner } = await tag.assistant();
  const count = await runner.run<TilingCount>('count', [rules.board], options);
  if (!tag.isConnected) runner.stop();
  // A count beats what the file claims.
  if (count?.complete && tag.game?.rules === rules) {
    tag.solutions = count.distinct;
    tag.requestUpdate();
  }
  return count ?? { tilings: 0, distinct: 0, complete: false };
}
