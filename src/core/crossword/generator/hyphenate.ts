import type { Crossword } from '../types.js';

/** Each is 40 to 750 kB, so only the one that is needed is loaded. */
const PATTERNS: Record<string, () => Promise<{ default: unknown }>> = {
  en: () => import('hyphen/patterns/en-us.js'),
  de: () => import('hyphen/patterns/de-1996.js'),
  sv: () => import('hyphen/patterns/sv.js'),
  fr: () => import('hyphen/patterns/fr.js'),
  es: () => import('hyphen/patterns/es.js'),
  it: () => import('hyphen/patterns/it.js'),
};

/** Small words and spellings that give a language away. */
const SIGNS: Record<string, RegExp> = {
  en: / (the|of|and|with|for|to|an?|it|or)(?= )|th|wh|(ing|ly|y) /g,
  de: / (der|die|das|und|eine?|mit|von|im|zum?)(?= )|[äöüß]|sch|tz|ei|ung /g,
  sv: / (och|att|ett|som|med|av|till|på|för|i)(?= )|[åäö]|å|[st]j|(ar|or|are) /g,
  fr: / (les?|la|une?|des?|du|et|pour|qui|[ld])(?= )|[éèêàç]|eau|eu[rx] /g,
  es: / (el|los|las?|de|una?|y|con|para|que)(?= )|[ñáíóú]|[ao]s? /g,
  it: / (il|di|del|della|la|una?|che|per|con|si)(?= )|zz|gli|zion|[aio] /g,
};

export const HYPHENATED_LANGUAGES = Object.keys(PATTERNS);

export function guessLanguage(texts: readonly string[]): string {
  const text = ` ${texts
    .join(' ')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')} `;
  const hits = (lang: string): number => text.match(SIGNS[lang]!)?.length ?? 0;
  return HYPHENATED_LANGUAGES.reduce((best, lang) => (hits(lang) > hits(best) ? lang : best));
}

/**
 * Marks where the long words of each clue may break in its cell. Clues that their author has
 * formatted stay as they are, and so do all in a language without patterns.
 */
export async function hyphenateClues(crossword: Crossword, lang?: string): Promise<Crossword> {
  const language = lang
    ? lang.split('-')[0]!.toLowerCase()
    : guessLanguage(crossword.words.map(({ clue }) => clue));
  if (!HYPHENATED_LANGUAGES.includes(language)) return crossword;
  const [{ default: createHyphenator }, { default: patterns }] = await Promise.all([
    import('hyphen/hyphen.js'),
    PATTERNS[language]!(),
  ]);
  const hyphenate = createHyphenator(patterns, { html: false });
  const words = crossword.words.map((word) => {
    if (word.formatted || !word.clueCell) return word;
    // Shorter words fit a line of the cell as they are.
    const formatted = word.clue.replace(/\p{L}{7,60}/gu, (long) => hyphenate(long));
    return formatted === word.clue ? word : { ...word, formatted };
  });
  return { ...crossword, words };
}
