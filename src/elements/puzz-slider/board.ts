import { html, nothing, type TemplateResult } from 'lit';
import { outlinePath } from '../../core/game/outline.js';
import type { Point } from '../../core/game/puzzle.js';
import { blocksOf, cellsOf, STEPS } from '../../core/slider/blocks.js';
import { goalPlaces } from '../../core/slider/goal.js';
import type { Direction } from '../../core/slider/types.js';
import { holdTouch } from '../base/pointer.js';
import { within, type Box } from './geometry.js';
import type { PuzzSlider } from './puzz-slider.component.js';
import { describeRow } from './words.js';

/** Past this many blocks, moving them all at once is not animated. */
const MANY = 256;

/** What the tag shows: the whole picture, or the board alone. */
export const viewOf = ({ view, boardOnly }: PuzzSlider): Box =>
  boardOnly ? view.pieces.box : view.art.bounds;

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

/** The path that marks a hint, the selected block with its ways, or the keyboard's square. */
function marks(host: PuzzSlider): string {
  const { input, pieces } = host.view;
  const { hinted, position } = host;
  const block = hinted?.block ?? input.selected;
  if (host.peeking || (!hinted && !host.interactive)) return '';
  if (!block)
    return input.oneGap && !input.choosing ? '' : outlinePath([input.cursor ?? [0, 0]], 0.12, 0.06);
  const cells = cellsOf(position!.grid, pieces.shapes, block);
  const ways = hinted ? [hinted.direction] : input.ways(block);
  return outlinePath(cells, 0.04, 0.09) + ways.map((way) => arrow(cells, way)).join('');
}

/** Draws the position or, while the reader looks at the goal, the blocks that it names in their places. */
function placePieces({ view: { pieces }, rules, position, peeking }: PuzzSlider): void {
  const blocks = blocksOf(peeking ? rules.board.goal : position!.grid);
  pieces.show((block) => {
    const cells = blocks.get(block);
    return cells && peeking
      ? goalPlaces(rules.start.grid, pieces.shapes.get(block)!, cells)[0]
      : cells?.[0];
  });
}

export function renderBoard(host: PuzzSlider): TemplateResult {
  const { art, pieces, input } = host.view;
  const { peeking, solved, numbers, interactive } = host;
  const view = viewOf(host);
  const { layer, box, shapes } = pieces;
  if (!layer.classList.contains('dragging')) placePieces(host);
  const states = {
    peeking,
    solved,
    numbers,
    interactive,
    many: shapes.size > MANY,
    marked: input.choosing || host.hinted,
  };
  const names = Object.entries(states).map(([name, on]) => (on ? name : ''));
  const hold = holdTouch(() => input.holding);
  const path = marks(host);
  return html`<div
      class="board ${art.look} ${names.join(' ')}"
      part="board"
      role="application"
      tabindex=${host.readOnly ? nothing : 0}
      aria-label=${host.t('slider.board', 'Board, {width} by {height}. Shift and arrow keys read the squares.', host.rules.board as never)}
      aria-describedby="about message"
      .style=${`aspect-ratio:${host.fit()[0]};--_square:${100 / view[2]}cqw`}
      @pointerdown=${input.pointerDown}
      @touchstart=${hold}
      @wheel=${hold}
      @blur=${() => input.select(input.selected)}
    >
      <div class="scene" aria-hidden="true" .style=${within(art.bounds, view)}>
        ${art.backdrop}
        ${art.score && !host.boardOnly ? html`<b part="score" .style=${art.score}>${host.moveCount}</b>` : nothing}
      </div>
      <div class="grid" aria-hidden="true" .style=${within(box, view)}>
        ${layer}
        <svg class="marks" viewBox=${box.join(' ')} preserveAspectRatio="none">
          <path d=${path} />
          <path d=${path} />
        </svg>
      </div>
    </div>
    <div class="unseen">
      ${(peeking ? host.rules.board.goal : host.position!.grid).map((row, y) => html`<p>${describeRow(host, row, y)}</p>`)}
    </div>`;
}
