import {
  column,
  flow,
  PAGE_WIDTH,
  PAPER,
  path,
  scaled,
  square,
  squares,
  type Drawing,
} from '../export/drawing.js';
import { label } from '../export/lettering.js';
import type { Renderer } from '../export/print.js';
import { outlinePath } from '../game/outline.js';
import type { Point } from '../game/puzzle.js';
import { PIECE_COLORS } from './palette.js';
import { isOnBoard } from './rules.js';
import { bounds, cellKey, orient, placeAt, TURN_RIGHT } from './shape.js';
import type { Color, PlacedPiece, PolyominoRules } from './types.js';

const CELL_MM = 8;
/** A calendar's cells hold words. */
const CALENDAR_CELL_MM = 11;
const GAP = 0.5;
/** Whatever the file says, as a barrier must not look like a piece. */
const BLOCKED = '#c4c4c4';

/** Print programs do not read a colour with alpha. */
const painted = (data: string, color: Color, line: number): string =>
  path(data, color.slice(0, 7), line, {
    'fill-opacity': color.length > 7 && parseInt(color.slice(7), 16) / 255,
  });

function drawCalendar({ calendar }: PolyominoRules, lang = 'en'): string {
  const months = new Intl.DateTimeFormat(lang, { month: 'short', calendar: 'gregory' });
  const cells = calendar.map(({ cell: [x, y], unit, value, today }) => {
    const name =
      unit === 'day' ? `${value}` : months.format(new Date(2001, value - 1)).replace('.', '');
    const type = { size: 0.36, width: 0.84, bold: today, fill: today ? PAPER : '#444' };
    return (today ? path(square(x, y), '#222') : '') + label(name, x + 0.5, y + 0.5, type);
  });
  return cells.join('');
}

/** Barriers, and those cut-outs that the board encloses: left white, they would look like cells to cover. */
function blockedCells({ design: { barriers = [] }, board }: PolyominoRules): Point[] {
  const cutOuts = barriers.flatMap(({ cells, color }) => (color ? [] : cells));
  const holes = new Set(cutOuts.map(cellKey));
  const isAtEdge = ([x, y]: Point): boolean =>
    !x || !y || x === board.width - 1 || y === board.height - 1;
  const outside = cutOuts.filter(isAtEdge);
  for (const [x, y] of outside) {
    if (holes.delete(cellKey([x, y]))) outside.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  return barriers.flatMap(({ cells, color }) =>
    cells.filter((cell) => color || holes.has(cellKey(cell))),
  );
}

function drawBoard(rules: PolyominoRules, lang?: string): string {
  const { free } = rules.board;
  return [
    path(outlinePath(blockedCells(rules)), BLOCKED),
    path(squares(free), PAPER, 0.018, { stroke: '#777' }),
    drawCalendar(rules, lang),
    path(outlinePath(free), 'none', 0.07),
  ].join('\n');
}

function drawPiece({ design }: PolyominoRules, { id, cells }: PlacedPiece): string {
  const index = design.pieces.findIndex((piece) => piece.id === id);
  const color = design.pieces[index]!.color ?? PIECE_COLORS[index % PIECE_COLORS.length]!;
  const edge = outlinePath(cells, 0.05, 0.12);
  return (
    path(edge, PAPER) +
    painted(edge, color, 0) +
    path(innerLines(cells), 'none', 0.018, { 'stroke-opacity': 0.35 }) +
    path(edge, 'none', 0.04)
  );
}

/** The lines between a piece's cells, by which a reader counts them. */
function innerLines(cells: readonly Point[]): string {
  const own = new Set(cells.map(String));
  const lines = cells.map(
    ([x, y]) =>
      (own.has(`${x + 1},${y}`) ? `M${x + 1} ${y + 0.05}v.9` : '') +
      (own.has(`${x},${y + 1}`) ? `M${x + 0.05} ${y + 1}h.9` : ''),
  );
  return lines.join('');
}

/** The pieces in rows, at the scale of the board, so that they can be cut out and laid on it. */
function drawLoosePieces(rules: PolyominoRules, width: number): Drawing {
  const pieces = rules.board.pieces.map(({ id, cells: given }) => {
    const [left, top, right, bottom] = bounds(given);
    const upright = bottom - top > right - left;
    // A quarter turn lays a tall piece flat, which keeps the rows low.
    const cells = placeAt(upright ? orient(given, TURN_RIGHT) : given);
    const [, , across, down] = bounds(cells);
    return { width: across, height: down, markup: drawPiece(rules, { id, cells }) };
  });
  const room = pieces.reduce((sum, piece) => sum + (piece.width + GAP) * (piece.height + GAP), 0);
  return flow(
    pieces.sort((a, b) => b.height - a.height),
    Math.max(width, 1.5 * Math.sqrt(room)),
    GAP,
  );
}

function instructionsFor({ board, calendar }: PolyominoRules): string {
  const goal = board.freestyle
    ? 'Build any shape from the pieces.'
    : `Cover every ${calendar[0] ? 'cell but the date' : 'white cell'} with ${board.notAllPiecesNeeded ? 'some of the' : 'all the'} pieces.`;
  return `${goal} They may be turned and flipped.`;
}

export const render: Renderer<PolyominoRules> = (rules, { solution, lang }) => {
  const { board } = rules;
  const laid = (solution?.position.pieces ?? []).filter(({ cells }) => isOnBoard(board, cells[0]!));
  const { width, height } = board;
  const markup = drawBoard(rules, lang) + laid.map((piece) => drawPiece(rules, piece)).join('\n');
  const whole = column(
    [!board.freestyle && { width, height, markup }, !solution && drawLoosePieces(rules, width)],
    1,
    0.5,
  );
  const cell = Math.min(rules.calendar[0] ? CALENDAR_CELL_MM : CELL_MM, PAGE_WIDTH / whole.width);
  return { drawing: scaled(whole, cell), instructions: instructionsFor(rules) };
};
