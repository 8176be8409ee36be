type Strings = Record<string, string>;

export interface Language {
  readonly strings: Strings;
  /** Which of a text's plural forms goes with a count. */
  formFor(count: number): number;
}

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;

const locales = import.meta.glob<Strings>('../locales/*.json', { import: 'default' });

/** Our strings for a language tag, under those of the page's `data-puzzle-strings` scripts. */
export async function load(lang: string): Promise<Language> {
  const [language] = lang.split(/[-_]/);
  const strings = { ...(await locales[`../locales/${language}.json`]?.()) };
  const scripts = [...document.querySelectorAll<HTMLElement>('script[data-puzzle-strings]')];
  for (const name of new Set([language, lang])) {
    for (const script of scripts) {
      if (script.dataset.puzzleStrings!.toLowerCase() !== name) continue;
      try {
        Object.assign(strings, JSON.parse(script.textContent!));
      } catch (error) {
        console.warn(`puzzle-elements: the strings for “${name}” are not valid JSON.`, error);
      }
    }
  }
  const plurals = new Intl.PluralRules(language);
  const { pluralCategories } = plurals.resolvedOptions();
  const forms = PLURAL_ORDER.filter((form) => pluralCategories.includes(form));
  return { strings, formFor: (count) => forms.indexOf(plurals.select(count)) };
}
