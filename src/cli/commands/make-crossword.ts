import { Command } from 'commander';
import { writeIpuz } from '../../core/crossword/formats/write-ipuz.js';
import { makeArrowword, parseWordList, type Entry } from '../../core/crossword/generator/index.js';
import { MAX_GRID_SIDE } from '../../core/crossword/types.js';
import { writeTpz } from '../../core/crossword/write-tpz.js';
import { plural } from '../../core/game/plural.js';
import { randomSeed } from '../../core/game/random.js';
import { blame } from '../faults.js';
import { checkStreamReadOnce, readBytes } from '../input.js';
import { langOption, outputOption, seedOption, sizeOption, type Size } from '../options.js';
import { checkOutput, formatOf, writeOutput } from '../output.js';
import { sayWarnings, withProgress } from '../terminal.js';
import { sayMade } from './made.js';

interface Options {
  readonly output: string;
  readonly size?: Size;
  readonly seed?: string;
  readonly fill?: string;
  readonly lang?: string;
}

async function readList(file: string, lang?: string): Promise<readonly Entry[]> {
  const { entries, warnings } = await blame(file, async () =>
    parseWordList(await readBytes(file), lang),
  );
  sayWarnings(file, warnings);
  return entries;
}

async function run(input: string, options: Options): Promise<void> {
  const { output, size, lang, seed = randomSeed() } = options;
  const write = formatOf(output, ['tpz', 'ipuz']) === 'tpz' ? writeTpz : writeIpuz;
  checkStreamReadOnce([input, options.fill]);
  await checkOutput(output, [input, options.fill ?? input]);
  const words = await readList(input, lang);
  const fill = options.fill ? await readList(options.fill, lang) : undefined;
  const { crossword, leftOut } = await blame(input, () =>
    withProgress('Laying out the words', (onProgress) =>
      makeArrowword({ words, fill, size, seed, lang, onProgress }),
    ),
  );
  if (leftOut.length)
    sayWarnings(input, [{ message: `Left out, for want of a place: ${leftOut.join(', ')}.` }]);
  await writeOutput(output, await blame(input, () => write(crossword)));
  sayMade(
    output,
    `${crossword.width}x${crossword.height}, ${plural(crossword.words.length, 'word')}`,
    seed,
  );
}

export const makeCrossword = new Command('crossword')
  .description('make an arrowword from a list of words and clues')
  .argument('<words>', 'lines of WORD=clue, CSV or cells of a spreadsheet; - for standard input')
  .addOption(outputOption('out.tpz'))
  .addOption(sizeOption('columns and rows (default: what the list needs)', 3, MAX_GRID_SIDE))
  .addOption(seedOption())
  .option('--fill <words>', 'a long list from which to fill the rest of the grid')
  .addOption(langOption())
  .action(run);
