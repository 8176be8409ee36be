import fc from 'fast-check';
import { expect } from 'vitest';
import { Game } from '../../../game/game.js';
import { createRandom, shuffled } from '../../../game/random.js';
import { finish } from '../../../task/task.js';
import { DIRECTIONS } from '../../blocks.js';
import { createRules } from '../../rules.js';
import { solve } from '../index.js';

export const solveAll = (rules) => finish(solve(rules.board, rules.start));

export const rows = (cells, width) =>
  Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width));

/** Every move is legal, and the last one is the first to solve the puzzle. */
export function expectSolves(rules, moves) {
  const game = new Game(rules);
  expect(moves.findIndex((move) => game.solved || !game.move(move))).toBe(-1);
  expect(game.solved).toBe(true);
}

/** Numbers the open cells of an outline, where -1 is fixed, leaving the last `gaps` empty. */
export function numbered(outline, gaps = 1) {
  const tiles = outline.flat().filter((cell) => cell >= 0).length - gaps;
  let count = 0;
  return outline.map((row) => row.map((cell) => (cell < 0 ? -1 : count < tiles ? ++count : 0)));
}

export const rectangle = (width, height) => rows(Array(width * height).fill(0), width);

/** The same tiles in any order, which may be unsolvable. */
export function dealt(grid, random) {
  const tiles = shuffled(
    grid.flat().filter((cell) => cell >= 0),
    random,
  );
  return grid.map((row) => row.map((cell) => (cell < 0 ? -1 : tiles.pop())));
}

/** The grid after a random walk of its first gap among single tiles. */
export function walked(grid, steps, random) {
  const result = grid.map((row) => [...row]);
  let y = result.findIndex((row) => row.includes(0));
  let x = result[y].indexOf(0);
  for (let i = 0; i < steps; i++) {
    const [dx, dy] = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ][random(4)];
    if (!(result[y + dy]?.[x + dx] >= 0)) continue;
    result[y][x] = result[y + dy][x + dx];
    result[(y += dy)][(x += dx)] = 0;
  }
  return result;
}

export const goalOf = (grid, keep = Boolean) =>
  grid.map((row) => row.map((number) => (number > 0 && keep(number) ? number : 0)));

/** A small puzzle with blocks of any shape, split ones too, and a goal that names only some cells. */
export function randomPuzzle(random, mode) {
  const [width, height] = [2 + random(3), 1 + random(3)];
  const count = 1 + random(5);
  const start = rectangle(width, height).map((row) =>
    row.map(() => (random(12) ? (random(3) ? 1 + random(count) : 0) : -1)),
  );
  const rules = createRules(start, goalOf(start), mode);
  let end = rules.start;
  for (let i = 0; i < 150; i++) {
    end = rules.apply(end, { block: 1 + random(count), direction: DIRECTIONS[random(4)] }) ?? end;
  }
  const goal = random(4) ? end.grid : dealt(start, random);
  const share = 1 + random(4);
  return createRules(
    start,
    goalOf(goal, () => random(4) < share),
    mode,
  );
}

export const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat().map(String), (seed) => void check(createRandom(seed))),
    { numRuns, endOnFailure: true },
  );

export const expectPathSolves = (rules, layout, path) =>
  expectSolves(
    rules,
    path.map((move) => ({
      block: layout.blocks[move >> 2].number,
      direction: DIRECTIONS[move & 3],
    })),
  );
