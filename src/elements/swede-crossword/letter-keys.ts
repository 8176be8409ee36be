// Buttons for the puzzle's letters that a keyboard may lack.
import { html, nothing } from 'lit';
import type { SwedeCrossword } from './swede-crossword.component.js';

/** More than an alphabet has: such a list would give away answers, and an IME does better. */
const MOST_KEYS = 64;

export function renderLetterKeys(host: SwedeCrossword): unknown {
  const { sheet } = host;
  const letters = [...sheet.spelling.alphabet].filter((letter) => /[^ -~]/.test(letter));
  if (!letters.length || letters.length > MOST_KEYS) return nothing;
  letters.sort(new Intl.Collator(/^[a-z]{2,3}\b/.exec(host.words.lang)?.[0]).compare);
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
