import { html, nothing, type TemplateResult } from 'lit';
import { blocksOf } from '../../core/slider/blocks.js';
import { holdTouch } from '../base/pointer.js';
import { within, type Box } from './geometry.js';
import type { PuzzSlider } from './puzz-slider.component.js';
import { contentWord } from './words.js';

/** What the tag shows: the whole picture, or the board alone. */
export const viewOf = (host: PuzzSlider): Box =>
  host.boardOnly ? host.pieces.box : host.art.bounds;

/** The board in words, for screen readers. */
const renderRow = (host: PuzzSlider, row: readonly number[], y: number): TemplateResult =>
  html`<p>
    ${host.t('slider.row', 'Row {row}: {blocks}.', { row: y + 1, blocks: row.map((block) => contentWord(host, block)).join(', ') })}
  </p>`;

export function renderBoard(host: PuzzSlider): TemplateResult {
  const { art, pieces, input } = host;
  const { peeking, selection } = input;
  const view = viewOf(host);
  const grid = peeking ? host.rules.board.goal : host.position!.grid;
  const blocks = blocksOf(grid);
  const hold = holdTouch(() => input.holding);
  const approach = (): void => input.withSelection();
  if (peeking) selection!.showGoal(host);
  else if (!input.holding) pieces.show((block) => blocks.get(block)![0]);
  return html`<div
      class="board ${art.look} ${peeking ? 'peeking' : ''} ${host.solved ? 'solved' : ''}"
      part="board"
      role="application"
      tabindex=${host.readOnly ? nothing : 0}
      aria-label=${host.t('slider.board', 'Board. Shift and arrow keys read it.')}
      aria-describedby="about message"
      .style=${`aspect-ratio:${host.fit()[0]};--_square:${100 / view[2]}cqw`}
      @pointerdown=${input.pointerDown}
      @touchstart=${hold}
      @wheel=${hold}
      @pointerenter=${approach}
      @focus=${approach}
    >
      <div class="scene" aria-hidden="true" .style=${within(art.bounds, view)}>
        ${art.backdrop}
        ${art.score && !host.boardOnly ? html`<b part="score" .style=${art.score}>${host.moveCount}</b>` : ''}
      </div>
      <div class="grid" aria-hidden="true" .style=${within(pieces.box, view)}>
        ${pieces.layer}${selection?.renderMarks(host)}
      </div>
    </div>
    <div class="unseen">${grid.map((row, y) => renderRow(host, row, y))}</div>`;
}
