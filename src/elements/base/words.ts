import type { ReactiveController } from 'lit';
import type { Host } from './types.js';

type Strings = Record<string, string>;

const locales = import.meta.glob<Strings>('../locales/*.json', { import: 'default' });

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
  #strings: Strings = {};
  #plurals?: Intl.PluralRules;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  /** Fills in `{name}` from the values. `one|other` is chosen by the value `n`. */
  translate(key: string, english: string, values: Record<string, unknown> = {}): string {
    const own = this.#strings[key];
    const forms = `${own ?? english}`.split('|');
    const one =
      own && this.#plurals ? this.#plurals.select(values.n as number) === 'one' : values.n === 1;
    return forms
      .at(one ? 0 : -1)!
      .replace(/\{(\w+)\}/g, (_, name: string) => `${values[name] ?? ''}`);
  }

  hostConnected(): void {
    const choose = (): void => {
      const lang = nearestLang(this.#host).toLowerCase() || 'en';
      if (lang !== this.lang) this.loaded = this.#load((this.lang = lang));
    };
    this.#observer = new MutationObserver(choose);
    for (const target of [document, this.#host]) {
      this.#observer.observe(target, { subtree: true, attributeFilter: ['lang'] });
    }
    choose();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  async #load(lang: string): Promise<void> {
    const [language] = lang.split(/[-_]/);
    const strings = { ...(await locales[`../locales/${language}.json`]?.().catch(() => ({}))) };
    if (lang !== this.lang) return;
    // A mistake in a page's own strings or language tag must not stop the puzzle.
    try {
      for (const script of document.querySelectorAll<HTMLElement>('script[data-puzzle-strings]')) {
        if ([lang, language].includes(script.dataset.puzzleStrings!.toLowerCase())) {
          Object.assign(strings, JSON.parse(script.textContent!));
        }
      }
      this.#plurals = new Intl.PluralRules(language);
    } catch (error) {
      console.warn(error);
    }
    this.#strings = strings;
    this.#host.requestUpdate();
  }
}
