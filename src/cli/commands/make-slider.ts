import { Command } from 'commander';
import { randomSeed } from '../../core/game/random.js';
import { encodeIlbm } from '../../core/slider/ilbm/encode.js';
import { picturePuzzle } from '../../core/slider/picture-puzzle.js';
import { FIXED_IN_FILE, MAX_SIDE } from '../../core/slider/puzz.js';
import { writePuzz } from '../../core/slider/write.js';
import { blame, WrongCall } from '../faults.js';
import { readBytes } from '../input.js';
import { outputOption, seedOption, sizeOption, type Size } from '../options.js';
import { checkOutput, formatOf, writeOutput } from '../output.js';
import {
  decodePicture,
  encodeJpeg,
  encodePng,
  pictureFormat,
  type Picture,
} from '../pictures/codecs.js';
import { cropAndScale, dealTiles, GAP_COLOUR, largestSquare } from '../pictures/tiles.js';
import { sayWarnings } from '../terminal.js';
import { sayMade } from './made.js';

interface Options {
  readonly output: string;
  readonly size: Size;
  readonly seed?: string;
  readonly ilbm?: boolean;
  readonly instructions: string;
}

/** The most pixels of a board: sharp on a dense screen, or within an Amiga's. */
const LARGEST: Size = { width: 1440, height: 1440 };
const LARGEST_ILBM: Size = { width: 640, height: 512 };
/** A JPEG block. Squares of whole blocks do not bleed into their neighbours. */
const JPEG_BLOCK = 8;
/** Losing more of the picture than this is worth a word. */
const NOTABLE_CROP = 0.2;

function squareSide(picture: Picture, { size, ilbm }: Options): number {
  const largest = ilbm ? LARGEST_ILBM : LARGEST;
  const side = Math.min(
    largestSquare(picture, size),
    largest.width / size.width,
    largest.height / size.height,
  );
  return Math.max(JPEG_BLOCK, Math.floor(side));
}

function warnOfCrop(input: string, picture: Picture, size: Size): void {
  const [across, down] = [picture.width * picture.aspect, picture.height];
  const lost = 1 - (largestSquare(picture, size) ** 2 * size.width * size.height) / across / down;
  if (lost < NOTABLE_CROP) return;
  const message = `The picture is ${picture.width}x${picture.height}, so ${Math.round(lost * 100)}% of it is cut off to fit a board of ${size.width}x${size.height}.`;
  sayWarnings(input, [{ message }]);
}

async function run(input: string, options: Options): Promise<void> {
  const { output, size, ilbm, instructions, seed = randomSeed() } = options;
  formatOf(output, ['puzzle']);
  if (size.width * size.height > FIXED_IN_FILE) {
    throw new WrongCall(
      `a PUZZ file holds at most ${FIXED_IN_FILE - 1} blocks, so 15x17 is as large as --size goes`,
    );
  }
  await checkOutput(output, [input]);
  const bytes = await readBytes(input);
  const picture = await blame(input, () => decodePicture(bytes));
  warnOfCrop(input, picture, size);

  const asJpeg = !ilbm && pictureFormat(bytes) === 'JPEG';
  let side = squareSide(picture, options);
  if (asJpeg) side -= side % JPEG_BLOCK;
  const { start, board } = picturePuzzle(`${size.width}x${size.height}`, seed);
  const pixels = dealTiles(cropAndScale(picture, size, side), start.grid, side);
  const file = await blame(input, () =>
    writePuzz({
      instructions,
      start: start.grid,
      goal: board.goal,
      square: [0, 0, side, side],
      picture: ilbm
        ? encodeIlbm(pixels, { reserved: [GAP_COLOUR] })
        : (asJpeg ? encodeJpeg : encodePng)(pixels),
    }),
  );
  await writeOutput(output, file);
  sayMade(output, `${size.width}x${size.height}, squares of ${side} pixels`, seed);
}

export const makeSlider = new Command('slider')
  .description('cut a picture into a shuffled sliding puzzle')
  .argument('<picture>', 'a PNG, JPEG or ILBM file, or - for standard input')
  .addOption(outputOption('out.puzzle'))
  .addOption(sizeOption('columns and rows', 2, MAX_SIDE).default({ width: 4, height: 4 }, '4x4'))
  .addOption(seedOption())
  .option('--ilbm', 'store the picture as ILBM, which the original PUZZ format asks for')
  .option(
    '--instructions <text>',
    'what the player is told',
    'Slide the tiles to put the picture together.',
  )
  .action(run);
