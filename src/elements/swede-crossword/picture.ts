// The grid as SVG. A cell is 100 units wide; shapes are given in cells and scaled.
import { nothing, svg } from 'lit';
import { arrowPath, clueLines } from '../../core/crossword/clue-boxes.js';
import type { Measure } from '../../core/crossword/fit-clue.js';
import type { Point } from '../../core/game/puzzle.js';
import type { Sheet } from './sheet.js';

export const square = ([x, y]: Point, height = 1): string => `M${x} ${y}h1v${height}h-1z`;
export const squares = (points: readonly Point[]): string =>
  points.map((point) => square(point)).join('');

export const shape = (name: string, data: string, part?: string): unknown =>
  svg`<path class=${name} part=${part ?? nothing} d=${data} transform="scale(100)" />`;

/** Text centred on a place. With `width` it is exactly that wide, whatever font draws it. */
export const text = (
  name: string,
  [x, y]: Point,
  size: number,
  content: string,
  width?: number,
): unknown =>
  svg`<text class=${name} x=${x * 100} y=${y * 100} font-size=${size * 100}
    textLength=${width ? width * 100 : nothing} lengthAdjust="spacingAndGlyphs">${content}</text>`;

const boxesOf = (boxes: Sheet['boxes']): string =>
  boxes.map(({ x, y, height }) => square([x, y], height)).join('');

function renderPaper({ crossword, points, boxes }: Sheet): unknown {
  const blocks = crossword.cells.flatMap((row, y) =>
    row.map((cell, x) => (cell.type === 'block' ? square([x, y]) : '')),
  );
  return [
    shape(boxes[0] ? 'ruled spacer' : 'ruled block', blocks.join('')),
    shape('ruled clue-cell', boxesOf(boxes), 'clue-cell'),
    shape('ruled cell', squares(points), 'cell'),
  ];
}

const renderClues = ({ boxes, host }: Sheet, measure: Measure): unknown => [
  shape('arrows', boxes.map(arrowPath).join('')),
  boxes.flatMap((box) =>
    clueLines(box, measure, host.addons.loaded.hyphens?.hyphenate).map((line) =>
      text('clue', [line.x, line.y], line.size, line.text, line.width),
    ),
  ),
];

function renderLetter(sheet: Sheet, measure: Measure, point: Point): unknown {
  const letter = sheet.letterAt(point);
  if (!letter) return nothing;
  const width = measure(letter);
  const size = Math.min(0.58, Math.max(0.2, 0.8 / width));
  return text(
    `letter ${sheet.has('pencil', point) ? 'pencil' : ''} ${sheet.showsWrong(point) ? 'wrong' : ''}`,
    [point[0] + 0.5, point[1] + 0.52 + size * 0.36],
    size,
    letter,
    letter[1] ? Math.min(0.86, size * width) : 0,
  );
}

export function renderPicture(sheet: Sheet): unknown {
  const { host, boxes, cursor } = sheet;
  const { measure } = host.lettering;
  const playing = sheet.active && host.interactive;
  const word =
    squares(cursor.word.cells) + boxesOf(boxes.filter((box) => box.word === cursor.word));
  return [
    sheet.redraw('paper', [], () => renderPaper(sheet)),
    shape('ruled word', playing ? word : ''),
    shape('cursor', playing ? square(sheet.point) : ''),
    host.addons.render('grid'),
    sheet.redraw('clues', [measure], () => renderClues(sheet, measure)),
    // A change of pencil comes with a new row.
    host.position!.letters.map((row, y) =>
      sheet.redraw(y, [row, measure, sheet.checked, host.autoCheck, host.noHints], () =>
        row.map((_, x) => renderLetter(sheet, measure, [x, y])),
      ),
    ),
  ];
}
