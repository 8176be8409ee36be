import {
  column,
  element,
  escapeXml,
  flow,
  INK,
  PAGE_WIDTH,
  PAPER,
  path,
  scaled,
  square,
  squares,
  type Drawing,
} from '../export/drawing.js';
import { label, measure, text } from '../export/lettering.js';
import type { Renderer } from '../export/print.js';
import { outlinePath } from '../game/outline.js';
import type { Point } from '../game/puzzle.js';
import { arrowPath, clueBoxes, clueLines, type ClueBox } from './clue-boxes.js';
import { letterCellAt, letterPoints } from './grid.js';
import { hyphenate } from './hyphenate.js';
import { drawClueLists } from './render-clues.js';
import { turnArrows } from './turn-arrows.js';
import type { Crossword, CrosswordPosition, CrosswordRules, LetterCell } from './types.js';

/** Cells that hold clues need more room than those of a numbered grid. */
const ARROWWORD_CELL_MM = 14;
const NUMBERED_CELL_MM = 8.5;
const LINE = 0.018;
const CLUE_TINT = '#ececec';
const SHADE = '#d0d0d0';

type Letters = CrosswordPosition['letters'];

function drawLetter(letter: string, x: number, y: number): string {
  const size = Math.min(0.56, Math.max(0.2, 0.8 / measure(letter)));
  return label(letter, x + 0.5, y + 0.53, { size, width: 0.86 });
}

const prizeNumber = (numbers: string, x: number, y: number): string =>
  text(numbers, x + 0.94, y + 0.93, { size: 0.22, width: 0.88, anchor: 'end' });

/** The whole clue goes with its lines, for search and screen readers. */
function drawClue(box: ClueBox): string {
  const lines = clueLines(box, measure, hyphenate).map(({ text: line, x, y, size, width }) =>
    text(line, x, y, { size, width, anchor: 'middle' }),
  );
  return element('g', {}, element('title', {}, escapeXml(box.word.clue)) + lines.join(''));
}

function drawGrid(crossword: Crossword, letters: Letters): Drawing {
  const { width, height, cells, solutionCells = [] } = crossword;
  const boxes = clueBoxes(crossword);
  const points = letterPoints(crossword);
  const where = (mark: keyof LetterCell, draw: (x: number, y: number) => string): string =>
    points.map((point) => (letterCellAt(crossword, point)![mark] ? draw(...point) : '')).join('');
  const blocks = cells.flatMap((row, y) =>
    row.flatMap(({ type }, x): Point[] => (type === 'block' ? [[x, y]] : [])),
  );
  const prizes = new Map<string, number[]>();
  solutionCells.forEach((point, i) =>
    prizes.set(`${point}`, [...(prizes.get(`${point}`) ?? []), i + 1]),
  );

  const markup = [
    path(squares(blocks), boxes[0] ? SHADE : INK, LINE),
    path(boxes.map(({ x, y, height }) => square(x, y, height)).join(''), CLUE_TINT, LINE),
    path(where('shaded', square) + squares(solutionCells), boxes[0] ? SHADE : '#ddd'),
    path(squares(points), 'none', LINE),
    path(
      where('circled', (x, y) => `M${x + 0.5} ${y + 0.02}a.48 .48 0 1 0 .001 0z`),
      'none',
      LINE,
    ),
    path(
      where('barRight', (x, y) => `M${x + 1} ${y}v1`) +
        where('barBelow', (x, y) => `M${x} ${y + 1}h1`),
      'none',
      0.09,
      { 'stroke-linecap': 'square' },
    ),
    path(outlinePath([...blocks, ...points]), 'none', 0.045),
    path(boxes.flatMap((box) => [arrowPath(box), ...turnArrows(box.word)]).join(''), INK, 0.022, {
      'stroke-linecap': 'square',
    }),
    where('number', (x, y) =>
      text(letterCellAt(crossword, [x, y])!.number!, x + 0.07, y + 0.28, {
        size: 0.26,
        width: 0.86,
      }),
    ),
    ...boxes.map(drawClue),
    ...points.map(
      ([x, y]) =>
        drawLetter(letters[y]![x]!, x, y) + prizeNumber(`${prizes.get(`${x},${y}`) ?? ''}`, x, y),
    ),
  ];
  return { width, height, markup: markup.filter(Boolean).join('\n') };
}

/** The boxes into which a reader copies the prize word. */
function drawPrizeWord({ width, solutionCells = [] }: Crossword, letters: Letters): Drawing {
  const boxes = solutionCells.map(([x, y], i) => ({
    width: 1,
    height: 1,
    markup:
      path(square(0, 0), PAPER, 0.03) +
      drawLetter(letters[y]![x]!, 0, 0) +
      prizeNumber(`${i + 1}`, 0, 0),
  }));
  return scaled(flow(boxes, width / 0.8, 0), 0.8);
}

/** Letters that a solver saved in the file are left out. */
export const render: Renderer<CrosswordRules> = ({ board: crossword, start }, { solution }) => {
  const { width, words, title, instructions, author, copyright } = crossword;
  const { letters } = solution?.position ?? start;
  const listed = words.filter(({ clueCell }) => !clueCell);
  const natural = listed.length < words.length ? ARROWWORD_CELL_MM : NUMBERED_CELL_MM;
  const grid = scaled(
    column([drawGrid(crossword, letters), drawPrizeWord(crossword, letters)], 0.4, 0.5),
    Math.min(natural, PAGE_WIDTH / width),
  );
  return {
    drawing: column([grid, !solution && drawClueLists(listed, grid.width)], 5, 0.5),
    title,
    instructions,
    credits: [author, copyright].filter(Boolean).join(' · '),
  };
};
