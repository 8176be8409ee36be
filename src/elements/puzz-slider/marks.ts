import { css, html } from 'lit';
import { outlinePath } from '../../core/game/outline.js';
import type { Point } from '../../core/game/puzzle.js';
import { blocksOf, cellsOf, STEPS } from '../../core/slider/blocks.js';
import { goalPlaces } from '../../core/slider/goal.js';
import type { Direction } from '../../core/slider/types.js';
import { adoptStyles } from '../base/adopt-styles.js';
import type { PuzzSlider } from './puzz-slider.component.js';

const styles = css`
  .marks {
    display: none;
    z-index: 2;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .marks.wanted,
  :focus-visible .marks {
    display: block;
  }
  .grid:has(.held) .marks {
    display: none;
  }
  .marks path {
    stroke: var(--_paper);
    stroke-width: 6;
    vector-effect: non-scaling-stroke;
  }
  .marks path + path {
    stroke: var(--_accent);
    stroke-width: 3;
  }
  .held {
    z-index: 1;
    filter: drop-shadow(0 2px 5px #0008);
    will-change: transform;
  }
  .grid:has(.held) .piece {
    transition: none;
  }
  .absent {
    opacity: 0.12;
  }
  .peeking .piece:not(.absent) {
    z-index: 1;
  }
  @media print {
    .marks.wanted {
      display: none;
    }
  }
`;

/** An arrowhead just inside the block's leading edge. */
function arrow(cells: readonly Point[], direction: Direction): string {
  const [dx, dy] = STEPS[direction];
  const reach = Math.max(...cells.map(([x, y]) => x * dx + y * dy));
  const front = cells.filter(([x, y]) => x * dx + y * dy === reach);
  const [x, y] = front[front.length >> 1]!;
  // Two cells side by side share one arrow.
  const [otherX, otherY] = front[(front.length - 1) >> 1]!;
  const [tipX, tipY] = [(x + otherX + 1) / 2 + dx * 0.38, (y + otherY + 1) / 2 + dy * 0.38];
  return `M${tipX - (dx + dy) / 9} ${tipY - (dx + dy) / 9}L${tipX} ${tipY}l${(dy - dx) / 9} ${(dx - dy) / 9}`;
}

function markPath({ input, pieces, hinted, position, interactive }: PuzzSlider): string {
  const block = hinted?.block ?? input.selected;
  if (input.peeking || (!hinted && !interactive)) return '';
  if (!block)
    return input.oneGap && !input.choosing ? '' : outlinePath([input.cursor ?? [0, 0]], 0.12, 0.06);
  const cells = cellsOf(position!.grid, pieces.shapes, block);
  const ways = hinted ? [hinted.direction] : input.ways(block);
  return outlinePath(cells, 0.04, 0.09) + ways.map((way) => arrow(cells, way)).join('');
}

/** Marks a hint, the selected block with its ways, or the keyboard's square. Two colours show on any picture. */
export function renderMarks(host: PuzzSlider): unknown {
  const path = markPath(host);
  adoptStyles(host, styles);
  return html`<svg
    class="marks ${host.input.choosing || host.hinted ? 'wanted' : ''}"
    viewBox=${host.pieces.box.join(' ')}
    preserveAspectRatio="none"
  >
    <path d=${path} />
    <path d=${path} />
  </svg>`;
}

/** Puts the blocks that the goal names in their places. The others fade. */
export function showGoal({ pieces, rules }: PuzzSlider): void {
  const goal = blocksOf(rules.board.goal);
  pieces.show((block) => {
    const named = goal.get(block);
    return named && goalPlaces(rules.start.grid, pieces.shapes.get(block)!, named)[0];
  });
}
