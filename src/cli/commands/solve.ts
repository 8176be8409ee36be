import { Game } from '../../core/game/game.js';
import { plural } from '../../core/game/plural.js';
import type { Rules } from '../../core/game/puzzle.js';
import type { Move } from '../../core/index.js';
import { search, whyUnsolved } from '../search.js';
import { eachFile, type Finding } from './each-file.js';

function nameOf(move: Move): string {
  if ('block' in move) return `${move.block}${move.direction[0]!.toUpperCase()}`;
  if ('piece' in move) return `${move.piece}@${move.cells.join(';')}`;
  return 'letter' in move ? `${move.x},${move.y}=${move.letter}` : `${move.direction}`;
}

async function examine(rules: Rules, file: string, timeLimit: number): Promise<Finding> {
  const solution = await search(file, new Game(rules), { timeLimit });
  const { status, moves, optimal } = solution;
  const summary =
    status !== 'solved'
      ? `${status}: ${whyUnsolved(rules, status, timeLimit)}`
      : moves.length
        ? `solved in ${plural(moves.length, 'move')}${optimal ? ', the fewest possible' : ''}: ${(moves as Move[]).map(nameOf).join(' ')}`
        : 'solved already';
  return { summary, fields: solution };
}

export const solve = eachFile('solve', 'find a solution, the shortest where time allows', {
  examine,
});
