import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { jpz, latin1, read } from './testing/samples.js';

const refuses = (data, code, message) =>
  expect(read(data)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });

describe('Crossword Compiler XML', () => {
  it('reads an arrowword', async () => {
    const { words, cells } = await read(jpz());
    expect(words).toEqual([
      {
        clue: 'Refusal',
        clueCell: [0, 0],
        cells: [
          [1, 0],
          [1, 1],
        ],
      },
      {
        clue: 'Farm animal',
        formatted: 'Farm ani-\nmal',
        clueCell: [0, 1],
        cells: [
          [1, 1],
          [2, 1],
        ],
      },
    ]);
    expect(cells[0]).toEqual([
      { type: 'block' },
      { type: 'letter', solution: 'N' },
      { type: 'void' },
    ]);
  });

  it.each(
    Object.entries({
      'a title line': (xml) => `Monday\n  <?xml version="1.0"?>\n${xml}\nThe end`,
      'curled quotes': (xml) => xml.replace(/"([^"]*)"/g, '“$1”'),
      'a long comment': (xml) => xml.replace('<grid', `<!--${'x'.repeat(5e6)}--><grid`),
      prefixes: (xml) => xml.replace(/<(\/?)/g, '<$1cc:'),
      'a zip': (xml) =>
        zipSync({ '__MACOSX/._a': strToU8(xml), 'read me': strToU8('Hello'), a: strToU8(xml) }),
    }),
  )('reads the same with %s', async (_, change) => {
    expect(await read(change(jpz()))).toEqual(await read(jpz()));
  });

  it('follows a declared encoding, unless the file has become UTF-8', async () => {
    const declared = (clue) => `<?xml version="1.0" encoding="ISO-8859-2"?>${jpz({ clue })}`;
    for (const data of [latin1(declared('W\xF3\xB3')), declared('Wół')]) {
      expect((await read(data)).words[1].clue).toBe('Wół');
    }
  });

  it('takes HTML entities and a bare &, and never expands a DTD', async () => {
    const dtd = '<!DOCTYPE x [<!ENTITY a "&b;&b;"><!ENTITY b "boom">]>';
    const { words } = await read(dtd + jpz({ clue: 'R&B&nbsp;&auml; &a; &lt;b&gt;' }));
    expect(words[1].clue).toBe('R&B ä &a; <b>');
  });

  it('reads the prize word, backwards too, and the texts', async () => {
    const about =
      '<metadata><title>T</title><creator>C</creator></metadata><instructions>Do <b>it</b></instructions>';
    expect(
      await read(jpz({ about, more: '<word id="3" keyword="true" x="3-2" y="2"/>' })),
    ).toMatchObject({
      title: 'T',
      author: 'C',
      instructions: 'Do it',
      solutionCells: [
        [2, 1],
        [1, 1],
      ],
    });
  });

  it('takes the full clue from a list and the short one from the cell', async () => {
    const more = '<clues><clue word="1">An animal on a farm</clue></clues>';
    const [word] = (await read(jpz({ more }))).words;
    expect(word).toMatchObject({ clue: 'An animal on a farm', formatted: 'Farm ani-\nmal' });
  });

  it.each([
    ['unsupported', /coded/, jpz().replace(/crossword>/g, 'coded>')],
    ['limit', /^Line 3: .*100×100/, jpz({ size: 'width="99999999" height="2"' })],
    ['limit', /100 levels/, jpz({ clue: `${'<b>'.repeat(200)}${'</b>'.repeat(200)}` })],
    ['limit', /100 levels/, jpz({ clue: '<b>'.repeat(1e5) })],
    ['limit', /4 million/, jpz({ clue: 'x'.repeat(5e6) })],
    [
      'syntax',
      /^Line 12: x is “1-999999999”/,
      jpz({ more: '<word id="3" x="1-999999999" y="1"/>' }),
    ],
    ['syntax', /^Line 6: .*letter cells/, jpz().replace('x="2-3"', 'x="1-3"')],
    ['syntax', /^Line 7: .*XML/, `Title\n${jpz({ clue: '<b>' })}`],
  ])('refuses with %s: %s', (code, message, xml) => refuses(xml, code, message));
});

describe('a zip', () => {
  it('is stopped at the limit, whatever size it states', { timeout: 60_000 }, async () => {
    const zip = zipSync({ a: new Uint8Array(34 << 20) }, { level: 1 });
    await refuses(zip, 'limit', /32 MB/);
    new DataView(zip.buffer).setUint32(22, 100, true);
    await refuses(zip, 'limit', /32 MB/);
  });

  it('must be whole and hold one crossword', async () => {
    const a = strToU8(jpz());
    await refuses(zipSync({ a }).slice(0, 100), 'syntax', /damaged/);
    await refuses(zipSync({ a, b: a }), 'format', /several/);
    await refuses(zipSync({ a: strToU8('Hello') }), 'format', /no crossword/);
  });
});
