// Guesses where a very long word may break. Patterns would do better, but weigh 100 kB a language.

const VOWEL = '[aeiouyà-æè-ïò-öø-üаеёиоуыэюя]';
const CONSONANT = '[b-df-hj-np-tv-xzßçñбвгджзк-нп-тф-щ]';
/** What may open a syllable: a pair that is never parted, or one consonant. */
const ONSET = `sch[lr]?|[cps]h|ck|qu|[bfgkp][lr]|[dt]r|${CONSONANT}`;
const SYLLABLE = new RegExp(
  `(\\p{L}*?${VOWEL}\\p{L}*?)(?<=[^\\u00AD]{2})(?=(?:${ONSET})${VOWEL}\\p{L})`,
  'giu',
);

/** Joints of German compounds that the rule for syllables would miss: after a linking s, and before common parts. */
const JOINT = new RegExp(
  [
    '(?<=ungs|[hk]eits|schafts|fahrts|tions|täts)(?!ch)(?=\\p{L}{3})',
    '(?<=\\p{L}{3}(?:[sn]|e[lr]))(?=ober|unter|unver|über|auf|ausg|insel|anlage|arbeit|ordnung|einheit)',
    '(?<=\\p{L}{4})(?=st(?:adt|ein|ück|off|raße|ell|imm)|sp(?:iel|rach)|lich)',
  ].join('|'),
  'iu',
);

/** The text with soft hyphens in its long words. */
export const hyphenate = (text: string): string =>
  text.replace(/\p{L}{9,}/gu, (word) =>
    word
      .split(JOINT)
      .map((part) => part.replace(SYLLABLE, '$1\u00AD'))
      .join('\u00AD'),
  );
