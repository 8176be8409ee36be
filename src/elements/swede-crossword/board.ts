import { html, nothing, type TemplateResult } from 'lit';
import type { Cursor } from '../../core/crossword/cursor.js';
import { runsDown, samePoint } from '../../core/crossword/grid.js';
import type { Point } from '../../core/game/puzzle.js';

import { describeClue, describeCursor, directionOf } from './describe.js';
import { renderLetterKeys } from './letter-keys.js';
import { renderPicture } from './picture.js';
import { renderPrizeStrip } from './prize.js';
import type { Sheet } from './sheet.js';
import type { SwedeCrossword } from './swede-crossword.component.js';

/** Focus must stay in the input, or a phone's keyboard would close and open again. */
const keepFocus = (event: Event): void => event.preventDefault();

/** A second tap on a cell turns the cursor, and on a shared clue cell takes the other clue. */
function cursorAfterTap(sheet: Sheet, [x, y]: Point): Cursor | undefined {
  const { cursor, paths } = sheet;
  // A tap that only brings the keyboard back changes nothing.
  const active = sheet.typist.focused;
  const point: Point = [Math.floor(x), Math.floor(y)];
  const boxes = sheet.boxes.filter(({ word }) => samePoint(word.clueCell!, point));
  const hit = boxes.findLast((box) => box.y <= y) ?? boxes[0];
  if (hit) {
    const again = active && hit.word === cursor.word && !cursor.index;
    return { word: ((again && boxes.find((box) => box !== hit)) || hit).word, index: 0 };
  }
  if (active && samePoint(point, sheet.point)) return paths.turn(cursor);
  return (
    paths.allAt(point).find(({ word }) => word === cursor.word) ??
    paths.at(point, runsDown(cursor.word))
  );
}

/** The keyboard has keys for these, so they are no tab stops. */
const renderStep = (sheet: Sheet, by: 1 | -1, label: string): TemplateResult =>
  html`<button
    type="button"
    class="icon"
    part="button"
    tabindex="-1"
    title=${label}
    aria-label=${label}
    @click=${() => sheet.nextWord(by)}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="m${12 - 3 * by} 5 ${7 * by} 7 ${-7 * by} 7" />
    </svg>
  </button>`;

function renderBar(host: SwedeCrossword): TemplateResult {
  const { sheet, addons } = host;
  const { word } = sheet.cursor;
  // An unseen copy of the longest clue holds the bar's height.
  const longest = sheet.crossword.words.reduce(
    (a, { clue }) => (clue.length > a.length ? clue : a),
    '',
  );
  return html`<div class="bar" part="clue-bar" @mousedown=${keepFocus}>
    ${renderStep(sheet, -1, host.t('crossword.previous', 'Previous word'))}
    <div
      class="current"
      data-room="00 ${host.t('crossword.across', 'Across')} ${longest.slice(0, 200)} (00) 00"
      @click=${() => sheet.select(sheet.typist.focused ? sheet.paths.turn(sheet.cursor) : sheet.cursor)}
    >
      <div>
        <b>${word.number} ${directionOf(host, word)}</b>
        <bdi>${addons.render('clue').find(Boolean) ?? word.clue}</bdi>
        <small>(${word.cells.length})</small>
      </div>
    </div>
    ${renderStep(sheet, 1, host.t('crossword.next', 'Next word'))} ${renderLetterKeys(host)}
  </div>`;
}

export function renderBoard(host: SwedeCrossword): TemplateResult {
  const { sheet, addons, readOnly } = host;
  const { typist, point } = sheet;
  const { width, height, title } = sheet.crossword;
  // A whole number of device pixels, or the lines would differ in weight.
  const hair = (Math.floor(devicePixelRatio) || 1) / devicePixelRatio;
  const tap = (event: MouseEvent): void => {
    const unit = host.cellRect(0, 0);
    const cursor = cursorAfterTap(sheet, [
      (event.clientX - unit.x) / unit.width,
      (event.clientY - unit.y) / unit.height,
    ]);
    if (cursor && !readOnly) sheet.select(cursor);
  };
  const arrive = (event: FocusEvent): void => {
    // Coming back from another window must not scroll the page.
    if (!sheet.active || event.relatedTarget) addons.follow();
    sheet.active = true;
    sheet.leaving = false;
    typist.restart();
    host.announce(describeCursor(host, true));
  };
  return html`${title && !host.label ? html`<div class="label" part="label" dir="auto">${title}</div>` : nothing}
    ${addons.render('above')}
    <div class="view">
      <div
        class="board ${sheet.rebus ? 'rebus' : ''}"
        part="board"
        .style=${`--_columns:${width};--_rows:${height};--_hair:${hair}px`}
      >
        <svg
          viewBox="0 0 ${width * 100} ${height * 100}"
          aria-hidden="true"
          @mousedown=${keepFocus}
          @click=${tap}
        >
          ${renderPicture(sheet)}
        </svg>
        <input
          .style=${`left:${(100 * point[0]) / width}%;top:${(100 * point[1]) / height}%`}
          autocomplete="off"
          autocorrect="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="next"
          aria-label=${describeClue(host, sheet.cursor.word)}
          aria-description=${host.t('crossword.keys', 'Tab goes to the next word. Escape, then Tab, leaves the grid.')}
          ?hidden=${readOnly}
          ?readonly=${!host.interactive}
          @focus=${arrive}
          @input=${typist}
          @compositionend=${typist}
        />
      </div>
    </div>
    ${readOnly ? nothing : renderBar(host)} ${renderPrizeStrip(host)}`;
}
