// The clues as a list, beside the grid where there is room and else below it.
import { html, nothing } from 'lit';
import type { Word } from '../../../core/crossword/types.js';
import { describeWord, directionOf } from '../describe.js';
import type { Sheet } from '../sheet.js';
import type { SwedeCrossword } from '../swede-crossword.component.js';
import { renderClue } from './runs.js';

export { styles } from './clue-list.styles.js';

/** The least width of the tag, in pixels, at which the list stands beside a numbered grid. */
const BESIDE_FROM = 680;

/** Changes whenever the list is hidden, as its items must then be drawn anew. */
const showings = new WeakMap<Sheet, symbol>();

/** The type size, in points, at which the clues take about half a page. */
function printSize(words: readonly Word[]): number {
  const characters = words.reduce((sum, { clue }) => sum + clue.length + 24, 0);
  return Math.max(5, Math.min(10, 480 / Math.sqrt(characters)));
}

function renderItem(host: SwedeCrossword, word: Word): unknown {
  const { sheet } = host;
  const letters = word.cells.map((point) => sheet.letterAt(point));
  const current = word === sheet.cursor.word;
  const marked = current && sheet.active && host.interactive;
  const draw = (): unknown =>
    html`<li class=${word.clueCell ? 'in-grid' : ''}>
      <button
        type="button"
        class=${letters.every(Boolean) ? 'filled' : ''}
        tabindex=${current ? 0 : -1}
        aria-current=${marked}
        @click=${() => host.readOnly || sheet.select({ word, index: 0 })}
      >
        <span class="unseen">${describeWord(host, word)}</span>
        <b aria-hidden="true">${word.number}</b>
        <span aria-hidden="true">
          <bdi>${renderClue(word)}</bdi> <small>(${letters.length})</small>
          <span class="so-far"
            >${letters.some(Boolean) ? letters.map((letter) => letter || '·') : ''}</span
          >
        </span>
      </button>
    </li>`;
  // The heading stands for the language, which the spoken text depends on.
  const inputs = [showings.get(sheet), `${letters}`, current, marked, directionOf(host, word)];
  return sheet.redraw(word, inputs, draw);
}

/** The list is one tab stop; arrow keys move within it. */
function rove(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as Element).querySelectorAll('button')];
  const at = items.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: items.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  items[next]?.focus();
}

export function below(host: SwedeCrossword): unknown {
  const { listed, crossword, boxes } = host.sheet;
  if (!listed) {
    showings.set(host.sheet, Symbol());
    return nothing;
  }
  const groups = new Map<string, Word[]>();
  for (const word of crossword.words) {
    const heading = directionOf(host, word);
    if (!groups.has(heading)) groups.set(heading, []);
    groups.get(heading)!.push(word);
  }
  const needed = boxes.length < crossword.words.length;
  const beside =
    !boxes.length && host.surroundings.width >= Math.max(BESIDE_FROM, crossword.width * 22 + 300);
  return html`<div
    class="clues ${needed ? 'needed' : ''} ${beside ? 'beside' : ''}"
    part="clues"
    role="group"
    aria-label=${host.t('crossword.clues', 'Clues')}
    .style=${`--_print-size:${printSize(crossword.words)}pt`}
    ?inert=${host.paused}
    @keydown=${rove}
  >
    ${[...groups].map(
      ([heading, words]) =>
        html`<div class="heading" aria-hidden="true">${heading}</div>
          <ul aria-label=${heading}>
            ${words.map((word) => renderItem(host, word))}
          </ul>`,
    )}
  </div>`;
}

/** Scrolls the list alone, never the page. */
export function updated(host: SwedeCrossword, follow: boolean): void {
  const list = host.find('.beside');
  const item = follow && host.find('.beside li:has([aria-current=true])');
  if (!list || !item) return;
  const top = item.offsetTop;
  if (top < list.scrollTop + 30 || top + item.offsetHeight > list.scrollTop + list.clientHeight) {
    list.scrollTop = top - list.clientHeight / 3;
  }
}
