import {
  generate,
  measureDensity,
  parseWordList,
  type GenerateOptions,
} from '../src/core/crossword/generator/index.js';
import { ORDINARY_WORDS } from '../src/core/crossword/generator/testing/ordinary-words.js';
import { finish } from '../src/core/task/task.js';
import { measure, printTable } from './support/measure.js';
import { wordNetList } from './support/wordnet.js';

const SEEDS = Array.from({ length: 10 }, (_, i) => `${i + 1}`);

/** The mean, then the least and the most. */
function spread(values: number[], digits = 0): string {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  return least === most ? least! : `${mean.toFixed(digits)} (${least}–${most})`;
}

async function row(name: string, options: GenerateOptions): Promise<Record<string, string>> {
  const runs = [];
  for (const seed of SEEDS) {
    const { ms, result } = await measure(() => finish(generate({ ...options, seed })));
    runs.push({ ms, ...result, ...measureDensity(result.crossword) });
  }
  return {
    List: name,
    Cells: spread(runs.map(({ crossword }) => crossword.width * crossword.height)),
    Blank: spread(runs.map((run) => run.blankCells)),
    'Clue cells, %': spread(
      runs.map((run) => 100 * run.clueShare),
      1,
    ),
    'Crossed letters, %': spread(
      runs.map((run) => 100 * run.crossedShare),
      1,
    ),
    Arrows: spread(runs.map((run) => run.arrows)),
    'Left out': spread(runs.map((run) => run.leftOut.length)),
    Seconds: spread(
      runs.map((run) => run.ms / 1000),
      1,
    ),
  };
}

const fill = parseWordList(wordNetList()).entries;
const size = { width: 13, height: 13 };
printTable(`Arrowword generator over ten seeds: mean (range). WordNet has ${fill.length} words.`, [
  await row('WordNet, 13×13', { words: [], fill, size }),
  await row('8 own words and WordNet, 13×13', { words: ORDINARY_WORDS.slice(0, 8), fill, size }),
  await row('30 own words', { words: ORDINARY_WORDS }),
]);
console.log('\nThe Arensus sample has 30.6% clue cells and 59.5% crossed letters.');
