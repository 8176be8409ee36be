import { html, LitElement, type PropertyValues } from 'lit';
import { KINDS } from '../../../src/core/kinds.js';
import type { PuzzleElement } from '../../../src/elements/base/puzzle-element.js';
import { attributesOf, needsFile } from '../makers.js';
import type { Draft } from '../state/draft.js';
import type { Outcome } from '../state/studio.js';
import { judge, type Verdict } from './verdict.js';

const CHECKING: Verdict = { tone: 'open', text: 'Working on it…' };

/** The real tag with the draft in it, and the verdict. The last puzzle stays until the next is drawn. */
class LivePuzzle extends LitElement {
  static override properties = { draft: {}, outcome: {}, verdict: { state: true } };

  draft!: Draft;
  outcome?: Outcome;
  verdict = CHECKING;
  readonly #stage = document.createElement('div');
  #tag?: PuzzleElement;
  #work?: AbortController;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('draft') && changed.get('draft')?.id !== this.draft.id) {
      this.#stage.replaceChildren();
    }
    if (changed.has('outcome')) {
      this.#work?.abort();
      this.#work = new AbortController();
      const failed = this.outcome && !this.outcome.rules;
      this.verdict = failed ? { tone: 'bad', text: this.outcome!.problems[0]!.message } : CHECKING;
      this.#stage.className = failed ? 'stage outdated' : 'stage';
      if (this.outcome?.rules) void this.#show(this.outcome, this.#work.signal);
    }
    this.#applySettings();
  }

  /** These change no puzzle, so the game goes on. */
  #applySettings(): void {
    if (!this.#tag) return;
    this.#tag.label = this.draft.title.trim();
    this.#tag.noHints = this.draft.noHints;
  }

  async #show({ rules, bytes }: Outcome, signal: AbortSignal): Promise<void> {
    const name = KINDS[this.draft.kind].tag;
    const tag = document.createElement(name) as PuzzleElement;
    const attributes = { ...attributesOf(this.draft), 'no-storage': '', class: 'arriving' };
    for (const [key, value] of Object.entries(attributes)) tag.setAttribute(key, value);
    if (needsFile(this.draft)) tag.source = bytes;
    this.#stage.append(tag);
    signal.addEventListener('abort', () => tag === this.#tag || tag.remove());
    try {
      await customElements.whenDefined(name);
      await tag.ready;
      signal.throwIfAborted();
      this.#tag?.remove();
      this.#tag = tag;
      tag.className = '';
      this.#applySettings();
      for await (const verdict of judge(tag, rules!, signal)) {
        signal.throwIfAborted();
        this.verdict = verdict;
      }
    } catch (error) {
      if (!signal.aborted) this.verdict = { tone: 'bad', text: (error as Error).message };
    }
  }

  protected override render(): unknown {
    const { tone, text } = this.verdict;
    return html`<p class="verdict ${tone}" role="status">${text}</p>
      ${this.#stage}`;
  }
}

customElements.define('live-puzzle', LivePuzzle);
