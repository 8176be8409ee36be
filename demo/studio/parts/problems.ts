import { html } from 'lit';
import type { Problem } from '../state/draft.js';
import { button } from './fields.js';

const MOST_SHOWN = 5;

/** The first few problems in words. Where one has a line, that is a way to it. */
export function renderProblems(
  problems: readonly Problem[],
  goToLine: (line: number) => void,
): unknown {
  const more = problems.length - MOST_SHOWN;
  return html`<ul class="problems" aria-live="polite">
    ${problems
      .slice(0, MOST_SHOWN)
      .map(
        ({ severity, message, line }) =>
          html`<li class=${severity}>
            ${line ? button(`Line ${line}`, () => goToLine(line), 'link') : ''}
            ${message.replace(/^Line \d+: /, '')}
          </li>`,
      )}
    ${more > 0 ? html`<li class="warning">And ${more} more.</li>` : ''}
  </ul>`;
}
