import { expect } from 'vitest';
import { finish } from '../../../task/task.js';
import { solve } from '../solve.js';

export const solutionOf = (game) => finish(solve(game.rules.board, game.position));

/** The first answer, without waiting for a better one. */
export function firstSolutionOf(game) {
  const task = solve(game.rules.board, game.position);
  for (;;) {
    const { done, value }: any = task.next();
    if (done || value?.best) return done ? value : value.best;
  }
}

export function expectToSolve(game, { status, moves }, name?) {
  expect(status, name).toBe('solved');
  for (const move of moves) expect(game.move(move), name).toBe(true);
  expect(game.solved, name).toBe(true);
}
