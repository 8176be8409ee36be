// What the tag says in words.
import { html } from 'lit';
import { runsDown } from '../../core/crossword/grid.js';
import type { Word } from '../../core/crossword/types.js';
import type { Point } from '../../core/game/puzzle.js';
import type { SwedeCrossword } from './swede-crossword.component.js';

export const directionOf = (host: SwedeCrossword, word: Word): string =>
  word.heading ??
  (runsDown(word) ? host.t('crossword.down', 'Down') : host.t('crossword.across', 'Across'));

const spoken = (host: SwedeCrossword, point: Point): string =>
  host.sheet.letterAt(point) || host.t('crossword.blank', 'blank');

export function describeCell(host: SwedeCrossword, point: Point): string {
  const { sheet } = host;
  return [
    spoken(host, point),
    sheet.has('pencil', point) && host.t('crossword.inPencil', 'in pencil'),
    sheet.has('revealed', point) && host.t('crossword.revealed', 'revealed'),
    sheet.showsWrong(point) && host.t('crossword.wrong', 'wrong'),
  ]
    .filter(Boolean)
    .join(', ');
}

export const describeClue = (host: SwedeCrossword, word: Word): string =>
  host.t('crossword.word', '{name}: {clue}, {n} letter.|{name}: {clue}, {n} letters.', {
    name: `${word.number ?? ''} ${directionOf(host, word)}`.trim(),
    clue: word.clue,
    n: word.cells.length,
  });

/** The clue, and the letters so far. */
export const describeWord = (host: SwedeCrossword, word: Word): string =>
  `${describeClue(host, word)} ${word.cells.map((point) => spoken(host, point)).join(', ')}.`;

export function describeCursor(host: SwedeCrossword, withWord = false): string {
  const { cursor, point } = host.sheet;
  const place = host.t('crossword.place', 'Letter {n}: {cell}. Row {row}, column {column}.', {
    n: cursor.index + 1,
    cell: describeCell(host, point),
    row: point[1] + 1,
    column: point[0] + 1,
  });
  return withWord ? `${describeWord(host, cursor.word)} ${place}` : place;
}

/** Empty unless the grid is full and yet not solved. */
export const describeFull = (host: SwedeCrossword): string =>
  host.solved || !host.sheet.full
    ? ''
    : host.sheet.spelling.hasSolution
      ? host.t('crossword.fullButWrong', 'The grid is full, but at least one letter is wrong.')
      : host.t('crossword.full', 'The grid is full. This puzzle comes without its solution.');

/** The clues for a screen reader, while no list shows. Each button puts the cursor on its word. */
export const renderSpokenList = (host: SwedeCrossword): unknown =>
  html`<ul class="unseen" aria-label=${host.t('crossword.clues', 'Clues')}>
    ${host.sheet.crossword.words.map(
      (word) =>
        html`<li>
          <button type="button" tabindex="-1" @click=${() => host.sheet.select({ word, index: 0 })}>
            ${describeWord(host, word)}
          </button>
        </li>`,
    )}
  </ul>`;
