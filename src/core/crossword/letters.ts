/**
 * A character with its marks, or an Indic conjunct. `Intl.Segmenter` would do, but engines differ,
 * and a word must have the same length everywhere.
 */
const LETTER = /.(?:[\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D]\p{L}|\p{M})*/gsu;

/** The text as one string a cell. */
export const splitLetters = (text: string): string[] => text.normalize().match(LETTER) ?? [];

/** Capitals, composed. A letter whose capital is two letters, such as ß, stays as it is. */
export const toCapitals = (text: string, lang = ''): string =>
  splitLetters(/^(tr|az)\b/i.test(lang) ? text.replace(/i/g, 'İ') : text)
    .map((letter) => {
      const capital = letter.replace('ẞ', 'ß').toUpperCase().normalize();
      return splitLetters(capital)[1] ? letter.replace('ẞ', 'ß') : capital;
    })
    .join('');

/** Capitals without accents. The marks of other scripts, such as kana voicing, are no accents. */
export const withoutAccents = (capitals: string): string =>
  capitals
    .normalize('NFD')
    .replace(/[\u0300-\u036F]/g, '')
    .replace(/[ØŁĐ]/g, (letter) => 'OLD'['ØŁĐ'.indexOf(letter)]!)
    .normalize();

/** With no language to go by, a letter that any of these keeps apart is kept apart. */
const CAUTIOUS_LANGUAGES = ['sv', 'de', 'es', 'pl', 'cs'];

/** Tells whether a language takes two letters as one: É and E in French, but not Å and A in Swedish. */
export function sameLetterIn(lang = ''): (a: string, b: string) => boolean {
  let collators: Intl.Collator[] | undefined;
  const languages = (): string[] => {
    const known = Intl.Collator.supportedLocalesOf(/^[a-z]{2,3}(?![a-z])/i.exec(lang)?.[0] ?? []);
    return known.length ? known : CAUTIOUS_LANGUAGES;
  };
  return (a, b) =>
    (collators ??= languages().map(
      (language) => new Intl.Collator(language, { usage: 'search', sensitivity: 'base' }),
    )).every((collator) => !collator.compare(a, b));
}
