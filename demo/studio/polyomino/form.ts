import { fail } from '../../../src/core/game/error.js';
import { randomSeed } from '../../../src/core/game/random.js';
import { arrangeAround } from '../../../src/core/polyomino/arrange.js';
import { PIECE_COLORS } from '../../../src/core/polyomino/palette.js';
import { bounds, cellKey, placeAt, rectangle } from '../../../src/core/polyomino/shape.js';
import type { BoardDesign, Figure } from '../../../src/core/polyomino/types.js';
import { write } from '../../../src/core/polyomino/write.js';
import { cut, type Shape } from './shapes.js';

export interface PolyominoForm {
  /** Of the sheet that the figure is painted on. */
  readonly width: number;
  readonly height: number;
  /** May reach past the sheet, and comes back when that grows again. */
  readonly figure: Shape;
  readonly pieces: readonly Figure[];
  /** The pieces follow the figure, until the author chooses one. */
  readonly autoCut: boolean;
  readonly spares: boolean;
  /** The file that was typed or opened, for its colours and its calendar. */
  readonly design?: BoardDesign;
}

const SMALLEST_SHEET = 8;

export const figureOf = ({ figure, width, height }: PolyominoForm): Shape =>
  figure.filter(([x, y]) => x < width && y < height);

export const colorOf = ({ color }: Figure, index: number): string =>
  color ?? PIECE_COLORS[index % PIECE_COLORS.length]!;

/** The form, with its pieces cut anew if they follow the figure. */
export const recut = (form: PolyominoForm, seed = randomSeed()): PolyominoForm =>
  form.autoCut ? { ...form, pieces: cut(figureOf(form), seed).map((cells) => ({ cells })) } : form;

function allBut(width: number, height: number, cells: Shape): Shape {
  const taken = new Set(cells.map(cellKey));
  return rectangle(width, height).filter((cell) => !taken.has(cellKey(cell)));
}

export function formOf(design: BoardDesign): PolyominoForm {
  const { width, height, barriers = [] } = design;
  return {
    width: Math.max(width, SMALLEST_SHEET),
    height: Math.max(height, SMALLEST_SHEET),
    figure: allBut(
      width,
      height,
      barriers.flatMap(({ cells }) => cells),
    ),
    pieces: design.pieces,
    autoCut: false,
    spares: !!design.notAllPiecesNeeded,
    design,
  };
}

export function writeForm(form: PolyominoForm): string {
  const painted = figureOf(form);
  if (!painted.length) fail('syntax', 'Paint some squares to make a figure.');
  if (!form.pieces.length) fail('syntax', 'Add some pieces, or have the figure cut up.');
  // A calendar's dates are counted from the corner, so it is not cropped there.
  const figure = form.design?.day ? painted : placeAt(painted);
  const [, , width, height] = bounds(figure);
  const outside = allBut(width, height, figure);
  const pieces = form.pieces.map((piece, i) => ({ ...piece, id: i + 1 }));
  return write({
    gridSize: 40,
    ...form.design,
    width,
    height,
    barriers: outside.length ? [{ cells: outside }] : [],
    pieces: arrangeAround(width, height, pieces),
    notAllPiecesNeeded: form.spares,
    possibleSolutions: undefined,
  });
}
