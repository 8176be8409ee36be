import { plural } from '../../core/game/plural.js';
import type { Rules } from '../../core/game/puzzle.js';
import { countTilings } from '../../core/polyomino/count-tilings.js';
import type { PolyominoRules } from '../../core/polyomino/types.js';
import { withProgress } from '../terminal.js';
import { eachFile, type Finding } from './each-file.js';

async function examine(rules: Rules, file: string, timeLimit: number): Promise<Finding> {
  const fields = await withProgress(`Counting ${file}`, () => countTilings(rules, { timeLimit }));
  const { tilings, distinct, complete } = fields;
  const counts = `${plural(tilings, 'tiling')}, ${distinct.toLocaleString('en')} distinct`;
  if (!complete)
    return { fields, summary: `at least ${counts}; --time-limit ${timeLimit} ms ran out` };
  const { design, calendar } = rules as PolyominoRules;
  const claimed = design.possibleSolutions;
  const isWrong = claimed && !calendar.length && claimed !== distinct && claimed !== tilings;
  const message = `PossibleSolutions is ${claimed}, but the count of distinct solutions is ${distinct}.`;
  return { fields, summary: counts, warnings: isWrong ? [{ message }] : [] };
}

export const count = eachFile('count', 'count the tilings of polyomino boards', {
  examine,
  extensions: ['conf'],
});
