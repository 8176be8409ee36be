// What files of other programs carry besides clues and letters.
import { css, html, nothing } from 'lit';

import { letterCellAt } from '../../../core/crossword/grid.js';
import { turnArrows } from '../../../core/crossword/turn-arrows.js';
import type { LetterCell } from '../../../core/crossword/types.js';
import type { Point } from '../../../core/game/puzzle.js';
import { shape, square, text } from '../shapes.js';
import type { Sheet } from '../sheet.js';
import type { SwedeCrossword } from '../swede-crossword.component.js';
import { renderClue } from './runs.js';

export const styles = css`
  .block {
    fill: light-dark(#26282c, var(--_line));
  }
  .shaded {
    opacity: 0.16;
  }
  .given {
    opacity: 0.07;
  }
  .circled {
    fill: none;
    stroke: var(--_line);
  }
  .board .barred {
    stroke: currentColor;
    stroke-width: 0.09;
    stroke-linecap: square;
  }
  .number {
    text-anchor: start;
  }
  .credits,
  .closing {
    margin: 8px 0 0;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .credits {
    font-size: 0.86em;
    opacity: 0.8;
  }
  .closing {
    font-weight: 600;
  }
  .instructions {
    margin: 0 0 10px;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .current :is(sub, sup) {
    line-height: 0;
  }
  @media (forced-colors) {
    .block {
      fill: CanvasText;
    }
  }
`;

function renderMarks({ crossword, points, boxes }: Sheet): unknown {
  const where = (mark: keyof LetterCell, draw: (point: Point) => string): string =>
    points.map((point) => (letterCellAt(crossword, point)![mark] ? draw(point) : '')).join('');
  return [
    shape('shaded', where('shaded', square)),
    shape('given', where('given', square)),
    shape(
      'circled',
      where('circled', ([x, y]) => `M${x + 0.5} ${y + 0.02}a.48 .48 0 1 0 .001 0z`),
    ),
    shape(
      'barred',
      where('barRight', ([x, y]) => `M${x + 1} ${y}v1`) +
        where('barBelow', ([x, y]) => `M${x} ${y + 1}h1`),
    ),
    shape('arrows', boxes.flatMap(({ word }) => turnArrows(word)).join('')),
    points.flatMap(([x, y]) => {
      const { number } = letterCellAt(crossword, [x, y])!;
      return number
        ? [text('number', [x + 0.06, y + 0.27], 0.26, number, number.length > 5 ? 0.88 : 0)]
        : [];
    }),
  ];
}

export const grid = ({ sheet }: SwedeCrossword): unknown =>
  sheet.redraw('markings', [], () => renderMarks(sheet));

export const clue = ({ sheet }: SwedeCrossword): unknown => renderClue(sheet.cursor.word);

export function above(host: SwedeCrossword): unknown {
  const { instructions } = host.sheet.crossword;
  return instructions
    ? html`<p class="instructions" part="credits" dir="auto">${instructions}</p>`
    : nothing;
}

export function below(host: SwedeCrossword): unknown {
  const { author, copyright, closingMessage, warnings } = host.sheet.crossword;
  const credits = [author, copyright].filter(Boolean).join(' · ');
  const finished = host.sheet.spelling.hasSolution ? host.solved : host.sheet.full;
  return [
    closingMessage && finished
      ? html`<p class="closing" role="status" dir="auto">${closingMessage}</p>`
      : nothing,
    credits ? html`<p class="credits" part="credits" dir="auto">${credits}</p>` : nothing,
    warnings
      .slice(0, 3)
      .map(({ message }) => html`<p class="credits" lang="en" dir="ltr">${message}</p>`),
  ];
}
