import { describe, expect, it } from 'vitest';
import { guessLanguage, hyphenateClues } from './hyphenate.js';
import { parseWordList } from './word-list.js';

describe('parseWordList', () => {
  const entries = [
    { word: 'ICECREAM', clue: 'Cold, sweet; 1=1' },
    { word: 'STRAßE', clue: 'Weg' },
    { word: 'OWL', clue: '"Who" bird' },
  ];

  it.each(
    Object.entries({
      equals: 'ice cream = Cold, sweet; 1=1\r\n\r\n# birds\r\nStraße=Weg\r\nowl="Who" bird',
      CSV: 'Word,Clue\nice-cream,"Cold, sweet; 1=1"\nStraße,Weg\nowl,"""Who"" bird"\n',
      'CSV without quotes': 'ice cream,Cold, sweet; 1=1\nStraße,Weg\nowl,"Who" bird\n',
      semicolons: '\uFEFF"ice cream";"Cold, sweet; 1=1"\nStraße;Weg\nowl;"""Who"" bird"',
      spreadsheet: 'ice cream\t"Cold,\nsweet; 1=1"\t3\nStraße\tWeg\t\nowl\t"Who" bird\t1\n\t\t',
      'titled columns':
        'No\tClue\tAnswer\n1\tCold, sweet; 1=1\tice cream\n2\tWeg\tStraße\n3\t"Who" bird\towl',
      colons: 'ice cream: Cold, sweet; 1=1\nStraße: Weg\nowl: "Who" bird',
    }),
  )('reads %s', (_, text) => {
    expect(parseWordList(text)).toEqual({ entries, warnings: [] });
  });

  it('names each line that it passes over', () => {
    const { entries, warnings } = parseWordList(
      'CAT,"Pet\nthat purrs"\nA,Letter\ncat,Again\nR&B,Music\nDOG',
    );
    expect(entries.map(({ word }) => word)).toEqual(['CAT', 'DOG']);
    expect(warnings.map(({ line }) => line)).toEqual([3, 4, 5, 6]);
  });

  it('takes no heading for a word', () => {
    const entries = [{ word: 'CAT', clue: 'Pet' }];
    expect(parseWordList('Class 4b\nAnimals,\nWord,Clue\ncat,Pet')).toEqual({
      entries,
      warnings: [],
    });
    expect(parseWordList('Animals\ncat=Pet')).toEqual({
      entries,
      warnings: [{ line: 1, message: expect.stringContaining('title') }],
    });
  });

  it('keeps a clue that is in quotation marks', () => {
    expect(parseWordList('HI="Hello"').entries).toEqual([{ word: 'HI', clue: '"Hello"' }]);
  });

  it('refuses a list without words', () => {
    expect(() => parseWordList('\n?\n')).toThrow(/Line 2: .*WORD=clue/);
  });
});

describe('hyphenateClues', () => {
  const crosswordOf = (...words) => ({
    words: words.map((word) => ({ clueCell: [0, 0], ...word })),
  });

  it.each([
    ['en', 'The animal with a wonderful trunk', 'The animal with a won-der-ful trunk'],
    ['de', 'Ein genaues Zeitmessgerät', 'Ein ge-nau-es Zeit-mess-ge-rät'],
    ['sv', 'Står på skrivbordet', 'Står på skriv-bor-det'],
    ['fr', 'Une capitale du monde', 'Une ca-pi-tale du monde'],
  ])('tells and hyphenates %s', async (lang, clue, broken) => {
    expect(guessLanguage([clue])).toBe(lang);
    const { words } = await hyphenateClues(crosswordOf({ clue }));
    expect(words[0]).toMatchObject({ clue, formatted: broken.replaceAll('-', '\u00AD') });
  });

  it('leaves the breaks of the author, short words and other languages alone', async () => {
    const own = crosswordOf({ clue: 'Wonderful', formatted: 'Wonder-\nful' }, { clue: 'Short' });
    expect(await hyphenateClues(own, 'en-GB')).toEqual(own);
    const finnish = crosswordOf({ clue: 'Sanaristikko' });
    expect(await hyphenateClues(finnish, 'fi')).toEqual(finnish);
  });
});
