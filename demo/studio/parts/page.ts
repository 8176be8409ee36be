import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { plural } from '../../../src/core/game/plural.js';
import type { Kind } from '../../../src/core/kinds.js';
import { MAKERS } from '../makers.js';
import type { Desk, Draft } from '../state/draft.js';
import { browse } from '../state/open.js';
import type { Studio } from '../state/studio.js';
import { button, select } from './fields.js';
import './live-puzzle.js';
import { renderProblems } from './problems.js';
import { renderPublish } from './publish.js';
import './text-editor.js';
import type { TextEditor } from './text-editor.js';

const TIME = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

const deskOf = (studio: Studio): Desk<unknown> => ({
  // A getter, as one drag changes the draft several times between two renders.
  get draft() {
    return studio.draft;
  },
  progress: studio.progress,
  change: (changes) => studio.changeForm(changes),
  redraw: studio.redraw,
  tell: (text) => studio.tell(text),
  browse: (accept) => browse(studio, accept),
});

const renderKinds = (studio: Studio): unknown =>
  html`<div class="kinds" role="group" aria-label="Kind of puzzle">
    ${Object.entries(MAKERS).map(
      ([kind, { name, from, icon }]) =>
        html`<button
          type="button"
          aria-pressed=${kind === studio.draft.kind}
          @click=${() => studio.showKind(kind as Kind)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
          <b>${name}</b> <span>${from}</span>
        </button>`,
    )}
  </div>`;

function renderDrafts(studio: Studio): unknown {
  const { kind } = studio.draft;
  const options = studio.draftsOf(kind).map((draft, i, all): [Draft, string] => {
    const title = draft.title.trim();
    const isUnique = title && all.every((other) => other === draft || other.title.trim() !== title);
    return [
      draft,
      isUnique ? title : `${title || 'Draft'} ${i + 1} · ${TIME.format(draft.created)}`,
    ];
  });
  return html`<div class="drafts">
    ${select('Draft', studio.draft, options, (draft) => studio.show(draft))}
    ${button('New', () => studio.create(kind))} ${button('Open a file…', () => browse(studio))}
    ${button('Delete', () => studio.remove())}
    <span class=${studio.kept ? 'hint' : 'unkept'} role="status">
      ${studio.kept ? 'Saved in this browser' : 'This browser cannot keep drafts. Download your file before you leave.'}
    </span>
  </div>`;
}

function renderText(studio: Studio): unknown {
  const { draft, outcome } = studio;
  const size = draft.picture && plural(Math.ceil(draft.picture.length / 1000), 'kilobyte');
  return html`<text-editor
      id="file-text"
      label="Text of the puzzle file"
      .value=${draft.text}
      .problems=${outcome?.problems}
      @edit=${(event: CustomEvent<string>) => studio.changeText(event.detail)}
    ></text-editor>
    ${size ? html`<p class="hint">A picture of ${size} follows the text.</p>` : ''}`;
}

function renderMake(studio: Studio): unknown {
  const { draft, outcome } = studio;
  const view = (label: string, value: Draft['view']): unknown =>
    html`<button
      type="button"
      aria-pressed=${draft.view === value}
      @click=${() => studio.configure({ view: value })}
    >
      ${label}
    </button>`;
  const step = (label: string, way: 'undo' | 'redo'): unknown =>
    html`<button
      type="button"
      aria-disabled=${!studio.history.can(way)}
      @click=${() => studio.step(way)}
    >
      ${label}
    </button>`;
  const goToLine = (line: number): void => {
    studio.configure({ view: 'text' });
    requestAnimationFrame(() => document.querySelector<TextEditor>('#file-text')!.goToLine(line));
  };
  // A design view says in its own terms what is wrong on a line of the text that it wrote.
  const problems = (outcome?.problems ?? []).filter(
    ({ line, severity }) =>
      draft.view === 'text' || draft.handwritten || severity === 'error' || !line,
  );
  const content =
    draft.view === 'text' ? renderText(studio) : MAKERS[draft.kind].render(deskOf(studio));
  return html`<header>
      <h2 id="make">Make it</h2>
      <div class="joined">${step('Undo', 'undo')}${step('Redo', 'redo')}</div>
      <div class="joined">${view('Design', 'design')}${view('Text', 'text')}</div>
    </header>
    <div class="form">${keyed(draft.id, content)} ${renderProblems(problems, goToLine)}</div>`;
}

function renderNotice(studio: Studio): unknown {
  const { text, action } = studio.notice ?? {};
  return html`<div class="notice" role="status">
    ${
      text &&
      html`<p>${text}</p>
        ${action && button(action.label, action.run)} ${button('Close', () => studio.tell())}`
    }
  </div>`;
}

export const renderPage = (studio: Studio): unknown =>
  html`${renderKinds(studio)} ${renderDrafts(studio)}
    <div class="steps" aria-busy=${!studio.outcome}>
      <section aria-labelledby="make">${renderMake(studio)}</section>
      <section aria-labelledby="try">
        <div class="sticky">
          <header>
            <h2 id="try">Try it</h2>
            <a href="#publish">Happy? Publish it ↓</a>
          </header>
          <live-puzzle .draft=${studio.draft} .outcome=${studio.outcome}></live-puzzle>
        </div>
      </section>
      <section class="publish" aria-labelledby="publish">
        <header><h2 id="publish">Publish it</h2></header>
        ${renderPublish(studio)}
      </section>
    </div>
    ${renderNotice(studio)}`;
