import { Command, Option } from 'commander';
import { writeIpuz } from '../../core/crossword/formats/write-ipuz.js';
import type { CrosswordRules } from '../../core/crossword/types.js';
import { lostInTpz, writeTpz } from '../../core/crossword/write-tpz.js';
import { fail } from '../../core/game/error.js';
import { Game } from '../../core/game/game.js';
import type { Rules } from '../../core/game/puzzle.js';
import type { HexRules } from '../../core/hex/types.js';
import { writeSave } from '../../core/hex/write.js';
import type { Kind } from '../../core/kinds.js';
import type { PolyominoRules } from '../../core/polyomino/types.js';
import { write as writeBoard } from '../../core/polyomino/write.js';
import type { PuzzRules } from '../../core/slider/puzz.js';
import { writePuzz } from '../../core/slider/write.js';
import { blame, WrongCall } from '../faults.js';
import { extensionOf, readAloud, readBytes } from '../input.js';
import { langOption, outputOption } from '../options.js';
import { checkOutput, formatOf, writeOutput } from '../output.js';
import { decodePicture, encodePng, pictureFormat } from '../pictures/codecs.js';
import { sayWarnings } from '../terminal.js';

interface Options {
  readonly output: string;
  readonly to?: string;
  readonly solution: boolean;
  readonly lang?: string;
}

interface Context {
  readonly solution: boolean;
  warn(message: string): void;
}

interface Target {
  readonly kind: Kind;
  write(rules: Rules, context: Context): string | Uint8Array;
}

function toPng(bytes: Uint8Array, { warn }: Context): Uint8Array {
  if (pictureFormat(bytes) === 'PNG') return bytes;
  const picture = decodePicture(bytes);
  if (picture.aspect !== 1) {
    warn(`Pixels are kept as stored, but should be shown ${picture.aspect} times as wide as high.`);
  }
  return encodePng(picture);
}

const TARGETS: Record<string, Target> = {
  tpz: {
    kind: 'crossword',
    write({ board }: CrosswordRules, { warn }) {
      const [text, lost] = [writeTpz(board), lostInTpz(board)];
      if (lost.length) warn(`Left out, as a .tpz file has no place for them: ${lost.join(', ')}.`);
      return text;
    },
  },
  ipuz: {
    kind: 'crossword',
    write: ({ board }: CrosswordRules, { solution }) => writeIpuz(board, { solution }),
  },
  log: { kind: 'hex', write: (rules: HexRules) => writeSave(new Game(rules), '7.x') },
  data: { kind: 'hex', write: (rules: HexRules) => writeSave(new Game(rules), 'V5.3') },
  conf: { kind: 'polyomino', write: ({ design }: PolyominoRules) => writeBoard(design) },
  puzzle: { kind: 'slider', write: ({ file }: PuzzRules) => writePuzz(file!) },
  png: {
    kind: 'slider',
    write: ({ file }: PuzzRules, context) =>
      toPng(
        file!.picture ?? fail('unsupported', 'This puzzle has no picture to write as PNG.'),
        context,
      ),
  },
};
const FORMATS = Object.keys(TARGETS);

function write(rules: Rules, format: string, context: Context): string | Uint8Array {
  if (TARGETS[format]!.kind === rules.kind) return TARGETS[format]!.write(rules, context);
  const fitting = FORMATS.filter((other) => TARGETS[other]!.kind === rules.kind);
  return fail(
    'unsupported',
    `A .${format} file cannot hold a ${rules.kind} puzzle; write .${fitting.join(' or .')}.`,
  );
}

async function run(input: string, { output, to, solution, lang }: Options): Promise<void> {
  if (!to && !extensionOf(output))
    throw new WrongCall('the output has no extension, so name its format with --to');
  const format = to ?? formatOf(output, FORMATS);
  if (!solution && format !== 'ipuz') {
    throw new WrongCall(
      `--no-solution needs .ipuz: a .${format} file cannot leave the solution out`,
    );
  }
  await checkOutput(output, [input]);
  const bytes = await readBytes(input);
  const context: Context = { solution, warn: (message) => sayWarnings(input, [{ message }]) };
  const content = await blame(input, async () =>
    format === 'png' && pictureFormat(bytes)
      ? toPng(bytes, context)
      : write(await readAloud(input, bytes, { lang }), format, context),
  );
  await writeOutput(output, content);
}

export const convert = new Command('convert')
  .description('write a puzzle in another format, or its picture as PNG')
  .argument('<in>', 'a puzzle file or an ILBM picture, or - for standard input')
  .addOption(outputOption('out'))
  .addOption(
    new Option(
      '--to <format>',
      'in place of the extension of <out>; log is xhexagons 7.x, data V5.3',
    ).choices(FORMATS),
  )
  .option('--no-solution', 'leave the answers out of an ipuz file, for a prize puzzle')
  .addOption(langOption())
  .action(run);
