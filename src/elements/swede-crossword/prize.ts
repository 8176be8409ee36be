// The numbered cells of the prize word, and the strip that collects their letters.
import { html, nothing } from 'lit';
import { runsDown, samePoint } from '../../core/crossword/grid.js';
import { describeCell } from './describe.js';
import { shape, squares, text } from './shapes.js';
import type { SwedeCrossword } from './swede-crossword.component.js';

export function renderPrizeCells({ prizeCells }: SwedeCrossword): unknown {
  // A cell may give more than one letter of the word.
  const numbers = (cell: (typeof prizeCells)[number]): number[] =>
    prizeCells.flatMap((other, i) => (samePoint(other, cell) ? [i + 1] : []));
  return [
    shape('prize-cells', squares(prizeCells)),
    prizeCells.map(([x, y], i) => {
      const all = numbers([x, y]);
      return all[0] === i + 1
        ? text('prize-number', [x + 0.95, y + 0.94], 0.22, `${all}`)
        : nothing;
    }),
  ];
}

export function renderPrizeStrip(host: SwedeCrossword): unknown {
  const { prizeCells, sheet } = host;
  if (!prizeCells.length) return nothing;
  return html`<div
    class="prize"
    part="solution-word"
    role="group"
    aria-label=${host.t('crossword.prize', 'Prize word')}
  >
    ${prizeCells.map(
      (point, i) =>
        html`<button
          type="button"
          tabindex="-1"
          data-number=${i + 1}
          aria-label="${i + 1}: ${describeCell(host, point)}"
          aria-current=${sheet.active && host.interactive && samePoint(point, sheet.point)}
          ?disabled=${host.readOnly}
          @click=${() => sheet.select(sheet.paths.at(point, runsDown(sheet.cursor.word))!)}
        >
          ${sheet.letterAt(point)}
        </button>`,
    )}
  </div>`;
}
