import type { Game } from './game/game.js';
import { runTask, type SearchOptions } from './task/run.js';
import { noSolution, type Solution, type Solver } from './task/solver.js';

const solvers = import.meta.glob<{ solve: Solver }>('./*/solver/index.ts');

/** Searches from the game's current position, on this thread in short slices. Changes nothing. */
export async function findSolution<Position, Move>(
  game: Game<Position, Move>,
  options: SearchOptions = {},
): Promise<Solution<Move>> {
  options.signal?.throwIfAborted();
  if (game.solved) return { status: 'solved', moves: [], optimal: true };
  const { rules, position } = game;
  const { solve } = await solvers[`./${rules.kind}/solver/index.ts`]!();
  const solution = await runTask(solve(rules.board, position), options);
  return (solution as Solution<Move> | undefined) ?? noSolution('unknown');
}
