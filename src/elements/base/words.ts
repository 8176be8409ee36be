import type { ReactiveController } from 'lit';
import type { Language } from './language.js';
import type { Host } from './types.js';

/** The `lang` of the nearest element that has one, also across shadow roots. */
function nearestLang(element: Element | undefined): string {
  return element
    ? (element.closest('[lang]')?.getAttribute('lang') ??
        nearestLang((element.getRootNode() as ShadowRoot).host))
    : '';
}

/** Gives a tag its words in the page's language. English stands where each is used. */
export class Words implements ReactiveController {
  lang = '';
  loaded?: Promise<void>;
  readonly #host: Host;
  #observer?: MutationObserver;
  #language?: Language;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  /** Fills in `{name}` from the values. `one|other` is chosen by the value `n`. */
  translate(key: string, english: string, values: Record<string, unknown> = {}): string {
    const own = this.#language?.strings[key];
    const forms = `${own || english}`.split('|');
    const form =
      forms[own ? this.#language!.formFor(values.n as number) : +(values.n !== 1)] ?? forms.pop()!;
    return form.replace(/\{(\w+)\}/g, (_, name: string) => `${values[name] ?? ''}`);
  }

  hostConnected(): void {
    const choose = (): void => {
      const lang = nearestLang(this.#host).toLowerCase() || 'en';
      if (lang !== this.lang) this.loaded = this.#load((this.lang = lang));
    };
    this.#observer = new MutationObserver(choose);
    for (const target of [document, this.#host.getRootNode()]) {
      this.#observer.observe(target, { subtree: true, attributeFilter: ['lang'] });
    }
    choose();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  async #load(lang: string): Promise<void> {
    const english = /^en\b/.test(lang) && !document.querySelector('[data-puzzle-strings]');
    // Without its language, the puzzle plays in English.
    const language = english
      ? undefined
      : await import('./language.js').then(({ load }) => load(lang)).catch(() => undefined);
    if (lang !== this.lang) return;
    this.#language = language;
    this.#host.requestUpdate();
  }
}
