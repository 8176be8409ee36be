// The grid as SVG.
import { nothing } from 'lit';
import { arrowPath, clueLines } from '../../core/crossword/clue-boxes.js';
import type { Measure } from '../../core/crossword/fit-clue.js';
import type { Point } from '../../core/game/puzzle.js';
import { renderPrizeCells } from './prize.js';
import { shape, square, squares, text } from './shapes.js';
import type { Sheet } from './sheet.js';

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
    renderPrizeCells(host),
    sheet.redraw('clues', [measure], () => renderClues(sheet, measure)),
    // A change of pencil comes with a new row.
    host.position!.letters.map((row, y) =>
      sheet.redraw(y, [row, measure, sheet.checked, host.autoCheck, host.noHints], () =>
        row.map((_, x) => renderLetter(sheet, measure, [x, y])),
      ),
    ),
  ];
}
