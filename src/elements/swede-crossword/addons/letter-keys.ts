// Buttons for the puzzle's letters that a keyboard may lack.
import { css, html, nothing } from 'lit';
import type { SwedeCrossword } from '../swede-crossword.component.js';

/** More than an alphabet has: such a list would give away answers, and an IME does better. */
const MOST_KEYS = 64;

export const styles = css`
  .keys {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    padding: 0 4px 6px;
  }
  .keys button {
    min-width: 28px;
    height: 28px;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_paper);
    font-weight: 600;
  }
  /* A few keys share the row of the clue. */
  .bar:has(.few) {
    grid-template-columns: auto 1fr auto auto;
  }
  .few {
    grid-area: 1 / 3;
    align-content: center;
    gap: 3px;
    padding: 0 0 0 4px;
  }
`;

export function bar(host: SwedeCrossword): unknown {
  const { sheet } = host;
  const letters = [...sheet.spelling.alphabet]
    .filter((letter) => /[^ -~]/.test(letter))
    .sort(new Intl.Collator(/^[a-z]{2,3}\b/.exec(host.words.lang)?.[0]).compare);
  if (!letters.length || letters.length > MOST_KEYS) return nothing;
  const press = (letter: string): void => {
    sheet.typist.input?.focus({ preventScroll: true });
    sheet.typist.press(letter);
  };
  // Arrow keys move between the buttons, so that they are one tab stop.
  const rove = (event: KeyboardEvent): void => {
    const key = event.target as HTMLElement;
    const next = { ArrowRight: key.nextElementSibling, ArrowLeft: key.previousElementSibling }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    (next as HTMLElement | null)?.focus();
  };
  return html`<div
    class="keys ${letters.length < 5 && host.surroundings.width > 200 + 60 * letters.length ? 'few' : ''}"
    role="toolbar"
    aria-label=${host.t('crossword.letters', 'Letters')}
    @keydown=${rove}
  >
    ${letters.map(
      (letter, i) =>
        html`<button
          type="button"
          part="button"
          tabindex=${i ? -1 : 0}
          @click=${() => press(letter)}
        >
          ${letter}
        </button>`,
    )}
  </div>`;
}
