import type { Task } from '../../task/task.js';
import { bounds, SYMMETRIES } from '../shape.js';
import type { PlacedPiece } from '../types.js';
import { cellAt, colorOf, compareCells, extentOf, ROW, STEPS, transform } from './cell.js';

/** One orientation of a shape. */
export interface Form {
  /** The index of its shape. */
  readonly shape: number;
  /** In reading order, as steps from the first cell. */
  readonly steps: Int32Array;
  /** For each cell, a bit for each of `STEPS` that stays inside the form. */
  readonly links: Uint8Array;
}

/** What all equal pieces have in common. */
export interface Shape {
  readonly size: number;
  /** How many more cells of one colour than of the other it covers on a chessboard. */
  readonly imbalance: number;
  /** A polygon that retraces an edge can make a piece of separate parts. */
  readonly connected: boolean;
  readonly forms: readonly Form[];
  /** The indices of the pieces that have this shape. */
  readonly pieces: number[];
}

/** A form that lies somewhere. */
export interface Tile {
  readonly form: Form;
  /** Its first cell. */
  readonly origin: number;
}

export const cellsOf = ({ form, origin }: Tile): Int32Array =>
  form.steps.map((step) => origin + step);

/** The tile of a shape that covers the given cells, which are in reading order. */
export function tileOn(shape: Shape, cells: Int32Array): Tile {
  const origin = cells[0]!;
  const form = shape.forms.find(({ steps }) =>
    steps.every((step, i) => origin + step === cells[i]),
  )!;
  return { form, origin };
}

/** The cells of the form in hand, one row down. Clear between uses. */
const marks = new Uint8Array(ROW * 130);

function createForm(shape: number, cells: Int32Array): Form {
  const links = new Uint8Array(cells.length);
  for (const cell of cells) marks[cell + ROW] = 1;
  for (let i = 0; i < cells.length; i++) {
    for (let side = 0; side < 4; side++)
      links[i]! |= marks[cells[i]! + ROW + STEPS[side]!]! << side;
  }
  for (const cell of cells) marks[cell + ROW] = 0;
  return { shape, steps: cells.map((cell) => cell - cells[0]!), links };
}

function isConnected(cells: Int32Array): boolean {
  for (const cell of cells.subarray(1)) marks[cell + ROW] = 1;
  const reached = [cells[0]! + ROW];
  for (const cell of reached) {
    for (const step of STEPS) {
      if (!marks[cell + step]) continue;
      marks[cell + step] = 0;
      reached.push(cell + step);
    }
  }
  for (const cell of cells) marks[cell + ROW] = 0;
  return reached.length === cells.length;
}

/** Groups pieces that are equal when turned or flipped. */
export function* groupShapes(pieces: readonly PlacedPiece[]): Task<never, Shape[]> {
  const shapes: Shape[] = [];
  const smallestImages: Int32Array[] = [];
  for (const [index, piece] of pieces.entries()) {
    const [left, top] = bounds(piece.cells);
    const cells = new Int32Array(piece.cells.map(([x, y]) => cellAt([x - left, y - top]))).sort();
    const box = extentOf(cells);
    const images: Int32Array[] = [];
    for (const symmetry of SYMMETRIES) {
      const image = transform(cells, symmetry, box);
      if (images.every((other) => compareCells(image, other))) images.push(image);
      yield;
    }
    const smallest = images.sort(compareCells)[0]!;
    const known = smallestImages.findIndex(
      (other) => other.length === cells.length && !compareCells(other, smallest),
    );
    if (known >= 0) {
      shapes[known]!.pieces.push(index);
      continue;
    }
    const forms: Form[] = [];
    for (const image of images) {
      forms.push(createForm(shapes.length, image));
      yield;
    }
    smallestImages.push(smallest);
    shapes.push({
      size: cells.length,
      imbalance: Math.abs(cells.reduce((sum, cell) => sum + colorOf(cell), 0)),
      connected: isConnected(cells),
      forms,
      pieces: [index],
    });
  }
  return shapes;
}
