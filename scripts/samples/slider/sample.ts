import { blocksOf, FIXED } from '../../../src/core/slider/blocks.js';
import type { Grid, SlideMode } from '../../../src/core/slider/types.js';
import type { PuzzInput } from '../../../src/core/slider/write.js';
import { at, clip, rect, shape, text } from './svg.js';

/** A puzzle and its art, which is drawn at 100 units a square. */
export interface Sample {
  readonly title: string;
  readonly instructions: string;
  readonly start: Grid;
  readonly goal: Grid;
  readonly mode: SlideMode;
  readonly format?: 'ham8';
  readonly colours: { readonly floor: string; readonly frame: string; readonly ink: string };
  /** From the top left of the block's bounding box. */
  block(block: number, width: number, height: number): string;
  fixed?(x: number, y: number): string;
  /** Under the blocks, from the top left of the board. It may reach into the frame. */
  readonly marks?: string;
}

/** Rows are separated by spaces. A dot is empty, # is fixed and a block is a digit in base 36. */
export const gridOf = (rows: string): Grid =>
  rows.split(' ').map((row) => [...row].map((c) => (c === '#' ? FIXED : parseInt(c, 36) || 0)));

const LONG_SIDE = 640;
const MARGIN = 28;
const HEADER = 76;

/** The picture of the start position in its frame, and the text that goes with it. */
export function compose(sample: Sample): {
  svg: string;
  width: number;
  height: number;
  file: PuzzInput;
} {
  const { start, colours } = sample;
  const [columns, rows] = [start[0]!.length, start.length];
  const side = Math.floor(LONG_SIDE / Math.max(columns, rows));
  const [width, height] = [columns * side + 2 * MARGIN, rows * side + HEADER + MARGIN];
  const blocks = [...blocksOf(start)].map(([block, cells]) => {
    const [xs, ys] = [cells.map(([x]) => x * 100), cells.map(([, y]) => y * 100)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const art = sample.block(block, Math.max(...xs) - left + 100, Math.max(...ys) - top + 100);
    const outline = cells.map((_, i) => `M${xs[i]} ${ys[i]}h100v100h-100z`).join('');
    return clip(shape(outline, 'none'), at(left, top, 1, art));
  });
  const fixed = start.flatMap((row, y) =>
    row.map((block, x) => (block === FIXED ? at(x * 100, y * 100, 1, sample.fixed!(x, y)) : '')),
  );
  const counter = width - MARGIN - Math.round(width / 16);
  const svg = [
    rect(0, 0, width, height, colours.frame),
    text(MARGIN - 4, 47, 30, colours.ink, sample.title, 'start'),
    text(counter - 10, 47, width / 36, colours.ink, 'Moves', 'end'),
    rect(MARGIN - 5, HEADER - 5, columns * side + 10, rows * side + 10, colours.floor, 14),
    at(MARGIN, HEADER, side / 100, sample.marks ?? '', ...fixed, ...blocks),
  ].join('');
  const file: PuzzInput = {
    ...sample,
    square: [MARGIN, HEADER, side, side],
    score: [counter, Math.round(49 - width / 38), 1, 2],
  };
  return { svg, width, height, file };
}
