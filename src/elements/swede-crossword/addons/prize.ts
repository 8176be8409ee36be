// The numbered cells of the prize word, and the strip that collects their letters.
import { css, html, nothing } from 'lit';
import { runsDown, samePoint } from '../../../core/crossword/grid.js';
import { describeCell } from '../describe.js';
import { shape, squares, text } from '../picture.js';
import type { SwedeCrossword } from '../swede-crossword.component.js';

export const styles = css`
  .prize-cells {
    opacity: 0.09;
  }
  .prize-number {
    text-anchor: end;
  }
  .prize {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 0;
    margin-top: 10px;
  }
  .prize button {
    position: relative;
    width: clamp(26px, 9cqi, 42px);
    aspect-ratio: 1;
    margin-left: -1px;
    overflow: hidden;
    border: 1px solid var(--_line);
    border-radius: 0;
    background: color-mix(in srgb, currentColor 9%, var(--_paper));
    font-size: clamp(14px, 5cqi, 22px);
    font-weight: 600;
  }
  .prize [aria-current='true'] {
    z-index: 1;
    box-shadow: inset 0 0 0 2px var(--_accent);
  }
  .prize button::after {
    content: attr(data-number);
    position: absolute;
    right: 2px;
    bottom: 1px;
    font-size: 9px;
    font-weight: 400;
    line-height: 1;
  }
  @media print {
    .prize [aria-current='true'] {
      box-shadow: none;
    }
  }
`;

export function grid({ prizeCells }: SwedeCrossword): unknown {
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

export function under(host: SwedeCrossword): unknown {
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
