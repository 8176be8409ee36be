import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, Transaction } from '@codemirror/state';
import { EditorView, lineNumbers, placeholder } from '@codemirror/view';
import { minimalSetup } from 'codemirror';
import { ReactiveElement, type PropertyValues } from 'lit';
import type { Problem } from '../state/draft.js';

/** Marks a change that is not the author's typing. */
const fromOutside = Annotation.define<boolean>();

/** CodeMirror, with problems marked on their lines. Fires `edit` with the new text. */
export class TextEditor extends ReactiveElement {
  static override properties = { value: {}, problems: {} };

  value = '';
  /** While there are none to go by, the marks stay where they are. */
  problems?: readonly Problem[];
  #view!: EditorView;

  goToLine(number: number): void {
    const { doc } = this.#view.state;
    const { from } = doc.line(Math.min(number, doc.lines));
    this.#view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
    this.#view.focus();
  }

  protected override createRenderRoot(): HTMLElement {
    this.#view = new EditorView({
      parent: this,
      doc: this.value,
      extensions: [
        minimalSetup,
        lineNumbers(),
        lintGutter(),
        placeholder(this.getAttribute('placeholder') ?? ''),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          'aria-label': this.getAttribute('label')!,
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
          this.dispatchEvent(new CustomEvent('edit', { detail: state.doc.toString() }));
        }),
      ],
    });
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#view.destroy();
  }

  protected override updated(changed: PropertyValues): void {
    const view = this.#view;
    if (changed.has('value') && this.value !== view.state.doc.toString()) {
      const changes = { from: 0, to: view.state.doc.length, insert: this.value };
      view.dispatch({
        changes,
        annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
      });
    }
    if (!this.problems) return;
    const { doc } = view.state;
    const marks = this.problems.flatMap(({ line, severity, message }) => {
      if (!line) return [];
      const { from, to } = doc.line(Math.min(line, doc.lines));
      return [{ from, to, severity, message }];
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }
}

customElements.define('text-editor', TextEditor);
