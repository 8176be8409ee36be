// Marks on the reader's letters. Each has a shape of its own, as colour is never the only signal.
import { css } from 'lit';
import type { Point } from '../../../core/game/puzzle.js';
import { shape, text } from '../shapes.js';
import type { SwedeCrossword } from '../swede-crossword.component.js';

export const styles = css`
  .rebus .cursor {
    stroke-dasharray: 0.04 0.06;
  }
  .revealed,
  .ghost {
    fill: var(--_accent);
  }
  .ghost {
    font-style: italic;
  }
  .pencilled {
    stroke: currentColor;
    stroke-dasharray: 0.04 0.05;
  }
  .pencil {
    font-weight: 400;
    opacity: 0.7;
  }
  .wrong {
    fill: var(--_wrong);
  }
  .slash {
    stroke: var(--_wrong);
  }
  @media print {
    .slash,
    .revealed,
    .ghost {
      display: none;
    }
    .wrong {
      fill: inherit;
    }
  }
`;

export function grid(host: SwedeCrossword): unknown {
  const { sheet, hinted } = host;
  const { pencil, revealed } = host.position!;
  const mark = (name: string, points: readonly Point[], data: string): unknown =>
    shape(name, points.map((point) => `M${point}${data}`).join(''));
  const wrong = sheet.points.filter((point) => sheet.showsWrong(point));
  return [
    mark('revealed', revealed, 'm.8 0h.2v.2z'),
    mark('pencilled', pencil, 'm.3 .84h.41'),
    mark('slash', wrong, 'm.12 .88l.76-.76'),
    hinted && !sheet.letterAt([hinted.x, hinted.y])
      ? text(
          'ghost',
          [hinted.x + 0.5, hinted.y + 0.7],
          0.5,
          hinted.letter,
          hinted.letter[1] ? 0.8 : 0,
        )
      : '',
  ];
}
