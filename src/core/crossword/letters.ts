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

/** Whether a language takes an accented capital for its plain one: É in French, but not Å in Swedish. */
export function isMereAccent(letter: string, lang = ''): boolean {
  const [language] = lang.toLowerCase().split(/[-_]/);
  if (/^(en|fr|it|pt|nl|ca|el)$/.test(language!)) return letter !== 'Й';
  if (language === 'es') return letter !== 'Ñ';
  // The same holds where no language is given. Any other may count all its accents as letters.
  return /^(de|sv|da|n[bno]|fi|ru|)$/.test(language!) && /[ÀÁÂÇ-ÏÒÓÔÙÚÛЁ]/.test(letter);
}
