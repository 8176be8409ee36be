import { fail } from '../game/error.js';
import type { Puzzle } from '../game/puzzle.js';
import { runTask, type SearchOptions } from '../task/run.js';
import type { TilingCount } from './solver/count.js';
import type { PolyominoRules } from './types.js';

/** Counts the solutions of a polyomino board, on this thread in short slices. */
export async function countTilings(
  puzzle: Puzzle,
  options: SearchOptions = {},
): Promise<TilingCount> {
  options.signal?.throwIfAborted();
  if (puzzle.kind !== 'polyomino') {
    fail('wrong-kind', `Only a polyomino board has tilings; this is a ${puzzle.kind} puzzle.`);
  }
  const { count } = await import('./solver/index.js');
  const counted = await runTask(count((puzzle as PolyominoRules).board), options);
  return counted ?? { tilings: 0, distinct: 0, complete: false };
}
