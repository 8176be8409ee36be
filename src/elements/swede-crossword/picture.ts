// The grid as SVG. A cell is 100 units wide; shapes are given in cells and scaled.
import { nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { arrowPath, clueLines } from '../../core/crossword/clue-boxes.js';
import type { Measure } from '../../core/crossword/fit-clue.js';
import type { Point } from '../../core/game/puzzle.js';
import type { Sheet } from './sheet.js';

export const square = ([x, y]: Point, height = 1): string => `M${x} ${y}h1v${height}h-1z`;
export const squares = (points: readonly Point[]): string =>
  points.map((point) => square(point)).join('');

export const shape = (name: string, data: string, part?: string): unknown =>
  svg`<path class=${name} part=${part ?? nothing} d=${data} />`;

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

const renderClues = ({ boxes }: Sheet, measure: Measure): unknown => [
  shape('arrows', boxes.map(arrowPath).join('')),
  boxes.flatMap((box) =>
    clueLines(box, measure).map((line) =>
      text('clue', [line.x, line.y], line.size, line.text, line.width),
    ),
  ),
];

function renderLetters(sheet: Sheet, measure: Measure): unknown {
  const { host, checked } = sheet;
  const { letters, pencil, revealed } = host.position!;
  const renderLetter = (letter: string | null, point: Point): unknown => {
    if (!letter) return nothing;
    const [x, y] = point;
    const wrong = sheet.showsWrong(point);
    const size = Math.min(0.58, Math.max(0.2, 0.8 / measure(letter)));
    const name = wrong ? 'wrong' : sheet.has('pencil', point) ? 'pencil' : '';
    return [
      wrong ? shape('slash', `M${x + 0.12} ${y + 0.88}l.76-.76`) : nothing,
      text(
        `letter ${name}`,
        [x + 0.5, y + 0.52 + size * 0.36],
        size,
        letter,
        letter[1] ? Math.min(0.86, size * measure(letter)) : 0,
      ),
    ];
  };
  // A change of pencil comes with a new row.
  const checking = host.autoCheck && !host.noHints;
  return [
    shape('revealed', revealed.map(([x, y]) => `M${x + 0.8} ${y}h.2v.2z`).join('')),
    shape('pencilled', pencil.map(([x, y]) => `M${x + 0.3} ${y + 0.84}h.42`).join('')),
    letters.map((row, y) =>
      guard([row, checked, checking, measure], () =>
        row.map((letter, x) => renderLetter(letter, [x, y])),
      ),
    ),
  ];
}

export function renderPicture(sheet: Sheet): unknown {
  const { host, boxes, cursor } = sheet;
  const { measure } = host.lettering;
  const playing = sheet.active && host.interactive;
  const word =
    squares(cursor.word.cells) + boxesOf(boxes.filter((box) => box.word === cursor.word));
  return [
    guard([sheet], () => renderPaper(sheet)),
    shape('word', playing ? word : ''),
    shape('cursor', playing ? square(sheet.point) : ''),
    host.addons.render('grid'),
    svg`<g>${guard([sheet, measure], () => renderClues(sheet, measure))}</g>`,
    renderLetters(sheet, measure),
  ];
}
