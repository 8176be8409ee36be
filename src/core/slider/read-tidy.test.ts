import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corpusBytes, corpusJson, describeCorpus } from '../../../test/support/corpus.js';
import { encodeIlbm } from './ilbm/encode.js';
import { readTidy } from './read-tidy.js';
import { distanceToGoal, gridOf, join, readText } from './testing/puzzles.js';
import { writePuzzText } from './write.js';

const picture = encodeIlbm({ width: 8, height: 8, data: new Uint8Array(256) });
const TEXT = writePuzzText({
  instructions: 'Bring the café table to the right.\nGo.',
  start: gridOf('11. 2#.'),
  goal: gridOf('..1 .#.'),
  square: [0, 0, 2, 2],
  picture,
});
/** Stray blank lines may move a paragraph break, but no word. */
const meaning = ({ file, key }) => ({
  ...file,
  key,
  instructions: file.instructions.split(/\s/),
  picture: file.picture.length,
});

test.each(['\n', '\r\n'])('a file whose lines end in %j is tidy', async (end) => {
  const bytes = join(TEXT.replaceAll('\n', end), picture);
  expect((await readTidy(bytes)).file).toEqual((await readText(bytes)).file);
});

test('whatever it takes, the full reader reads the same', async () => {
  const insert = fc.constantFrom(
    '',
    '\n',
    '\r',
    ' ',
    ',',
    ';',
    '0',
    '3',
    '65',
    '255',
    '256',
    '-',
    'x',
    '\n1\n',
  );
  const edit = fc.tuple(
    fc.integer({ min: 0, max: TEXT.length - 1 }).map((at) => TEXT.length - 1 - at),
    fc.nat(3),
    insert,
  );
  let taken = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.noBias(edit), { maxLength: 2 }), async (edits) => {
      const text = edits.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
        TEXT,
      );
      const bytes = join(text, picture);
      const tidy = await readTidy(bytes);
      if (tidy && ++taken) expect(meaning(tidy)).toEqual(meaning(await readText(bytes)));
    }),
    { numRuns: 3000 },
  );
  expect(taken).toBeGreaterThan(500);
});

const SAMPLES = 'demo/public/puzzles/slider/';
test.each(readdirSync(SAMPLES).filter((name) => name.endsWith('.puzzle')))(
  'the sample %s is sound',
  async (name) => {
    const bytes = new Uint8Array(readFileSync(SAMPLES + name));
    const rules = await readText(bytes);
    expect(rules.warnings).toEqual([]);
    expect((await readTidy(bytes))?.key).toBe(rules.ilbm && rules.key);
    // Having no warning proves the 15 and 8 puzzles solvable.
    if (rules.start.grid.flat().filter((block) => !block).length > 1) {
      expect(distanceToGoal(rules, rules.start)).toBeGreaterThan(10);
    }
  },
);

describeCorpus('the corpus', () => {
  test.each(Object.keys(corpusJson('slider/expected.json')))('%s is tidy', async (name) => {
    const bytes = corpusBytes(`slider/${name}`);
    expect(meaning(await readTidy(bytes))).toEqual(meaning(await readText(bytes)));
  });
});
