import type { CrosswordRules } from '../../core/crossword/types.js';
import { Game } from '../../core/game/game.js';
import type { Rules, Warning } from '../../core/game/puzzle.js';
import { areasAgree, findObstacle } from '../../core/polyomino/solver/obstacle.js';
import type { PolyominoRules } from '../../core/polyomino/types.js';
import { isClassic } from '../../core/slider/parity.js';
import type { SliderRules } from '../../core/slider/types.js';
import { UNREACHABLE } from '../../core/slider/warnings.js';
import { search } from '../search.js';
import { eachFile, type Finding } from './each-file.js';

const SHORT_SEARCH_MS = 2000;

/** Whether the reader can tell by itself if there is a solution, or has found that there is none. */
function isSettled(rules: Rules): boolean {
  if (rules.kind === 'polyomino') {
    const { board } = rules as PolyominoRules;
    return board.freestyle || !areasAgree(board);
  }
  if (rules.kind === 'slider') {
    const { start, board, warnings } = rules as SliderRules;
    return (
      isClassic(start.grid, board.goal) ||
      warnings.some(({ message }) => message.startsWith(UNREACHABLE))
    );
  }
  return true;
}

/** The `.tpz` reader says this itself, with the line. */
const missingClues = ({ board }: CrosswordRules): Warning[] =>
  board.words
    .filter(({ clue }) => board.foreign && !clue)
    .map(({ cells }) => ({ message: `The word that starts at ${cells[0]} has no clue.` }));

async function examine(rules: Rules, file: string, timeLimit: number): Promise<Finding> {
  const summary = `ok (${rules.kind})`;
  const unreachable = (why: string): Finding => ({
    summary,
    warnings: [{ message: UNREACHABLE + why }],
  });
  if (rules.kind === 'crossword')
    return { summary, warnings: missingClues(rules as CrosswordRules) };
  if (isSettled(rules)) return { summary };
  const obstacle = rules.kind === 'polyomino' && findObstacle((rules as PolyominoRules).board);
  if (obstacle) return unreachable(`. ${obstacle}`);
  const { status } = await search(file, new Game(rules), { timeLimit, settleAfter: 0 });
  if (status === 'unsolvable') return unreachable(': a complete search finds no solution.');
  return {
    summary:
      status === 'solved'
        ? summary
        : `${summary}; a short search could not tell if it has a solution`,
  };
}

export const check = eachFile('check', 'find errors, and warn of what looks wrong', {
  examine,
  timeLimit: SHORT_SEARCH_MS,
});
