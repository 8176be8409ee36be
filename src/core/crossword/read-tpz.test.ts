import fc from 'fast-check';
import { expect, test } from 'vitest';
import { corpusBytes, corpusJson, describeCorpus } from '../../../test/support/corpus.js';
import { PuzzleError } from '../game/error.js';
import { readRules } from '../read-puzzle.js';
import { readTpz } from './read-tpz.js';
import { largeGrid, oneWord, SMALL, SMALL_ROWS } from './testing/samples.js';
import { lostInTpz, writeTpz } from './write-tpz.js';

const answers = ({ cells }, block = '.') =>
  cells.map((row) => row.map((cell) => cell.solution ?? block).join(''));
const boardOf = async (data): Promise<any> => (await readRules(data)).board;

test('the six codes place their words', () => {
  const crossword = readTpz(SMALL);
  expect(answers(crossword)).toEqual(SMALL_ROWS);
  expect(crossword.words.map(({ cells }) => cells.slice(0, 2).join(' '))).toEqual([
    '0,1 1,1',
    '1,0 1,1',
    '3,0 3,1',
    '0,2 1,2',
    '3,2 4,2',
    '2,3 3,3',
    '2,1',
  ]);
});

test.each([
  ['a = b, c: d/e', { clue: 'a = b, c: d/e' }],
  ['Tree top//Tree\\n top\\-most', { clue: 'Tree top', formatted: 'Tree\ntop\u00ADmost' }],
  ['Abk.://Abk.:', { clue: 'Abk.:', formatted: 'Abk.:' }],
  ['See https://example.org', { clue: 'See https://example.org' }],
  [
    'Tier-\\nnetz\\nNord-\\nOst',
    { clue: 'Tiernetz Nord-Ost', formatted: 'Tier-\nnetz\nNord-\nOst' },
  ],
  ['//only\\nthis', { clue: 'only this', formatted: 'only\nthis' }],
  ['plain//', { clue: 'plain' }],
])('the clue %s', (text, expected) => {
  const { cells, clueCell, ...clue } = readTpz(oneWord('A', text)).words[0];
  expect(clue).toEqual(expected);
});

test('ß is one cell, and answers may be in any case', () => {
  expect(answers(readTpz(oneWord('Fuß')))).toEqual(['.FUß']);
});

test.each([
  ['CRLF', SMALL.replaceAll('\n', '\r\n')],
  ['indentation and blank lines', `\n${SMALL.replaceAll('\n', '\n\n\t ')}`],
  [
    'spaces around separators',
    SMALL.replace(/(\d),(\d)\/(..)\/(\w+)=/g, '$1 , $2\u00A0/ $3 / $4 = '),
  ],
  ['lower-case codes', SMALL.replace(/\/..\//g, (code) => code.toLowerCase())],
  ['UTF-16', new Uint8Array(Buffer.from(`\uFEFF${SMALL}`, 'utf16le'))],
])('%s reads as the clean file does', async (_, data) => {
  expect(await boardOf(data)).toEqual(readTpz(SMALL));
});

test('a line above the size is the title', async () => {
  expect(await boardOf(`Monday\n${SMALL}`)).toEqual({ ...readTpz(SMALL), title: 'Monday' });
});

test('a clue that quotes another format does not change the format', async () => {
  const clue = '<?xml {"ACROSS&DOWN"';
  expect((await boardOf(oneWord('A', clue))).words[0].clue).toBe(clue);
});

test.each([
  ['0,0/EE/A=x', 'syntax', 1, /Expected the size first/],
  ['0,3\n0,0/EE/A=x', 'syntax', 1, /at least 1×1/],
  ['101,3', 'limit', 1, /100×100/],
  ['3,3', 'syntax', undefined, /no words/],
  ['3,3\n\n0,0/EE/AB', 'syntax', 3, /Expected x,y\/direction\/WORD=clue/],
  ['3,3\n0,0/NE/AB=x', 'syntax', 2, /“NE” is no direction/],
  ['3,3\n0,0/EE/=x', 'syntax', 2, /Expected one word/],
  ['4,3\n0,0/EE/A B=x', 'syntax', 2, /Expected one word/],
  ['3,3\n0,0/EE/ABC=x', 'syntax', 2, /ABC puts C at 3,0, outside the 3×3 grid/],
  ['3,3\n0,0/EN/A=x', 'syntax', 2, /at 0,-1, outside/],
  ['3,3\n0,1/EE/XY=x\n1,0/SS/EF=y', 'syntax', 3, /EF puts E at 1,1, where XY has X/],
  ['3,3\n0,1/EE/XY=x\n1,1/SS/E=y', 'syntax', 3, /E puts its clue at 1,1, where XY has X/],
  ['3,3\n0,0/EE/A=x\n0,0/EE/A=y', 'syntax', 3, /clue for EE already/],
  ['3,3\n0,0/EE/A=x\n0,0/SS/B=y\n0,0/SE/A=z', 'syntax', 4, /two clues already/],
  ['3,3\n0,0/EE/A=x//y//z', 'syntax', 2, /Expected \/\/ once/],
])('%j is refused', (text, code, line, message) => {
  expect.assertions(3);
  try {
    readTpz(text);
  } catch (error: any) {
    expect(error.code).toBe(code);
    expect(error.line).toBe(line);
    expect(error.message).toMatch(message);
  }
});

test('a missing clue is a warning', () => {
  expect(readTpz(oneWord('AB', '')).warnings).toEqual([{ message: 'AB has no clue.', line: 2 }]);
});

test('a damaged file is refused, or reads and can be written again', () => {
  fc.assert(
    fc.property(fc.nat(SMALL.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, cut, text) => {
      let crossword;
      try {
        crossword = readTpz(SMALL.slice(0, at) + text + SMALL.slice(at + cut));
      } catch (error) {
        return void expect(error).toBeInstanceOf(PuzzleError);
      }
      expect(readTpz(writeTpz(crossword)).cells).toEqual(crossword.cells);
    }),
  );
});

test.each([SMALL, largeGrid(), oneWord('Fuß', 'per km/ // a\\-b')])(
  'writing gives the same puzzle (%#)',
  (text) => {
    expect(readTpz(writeTpz(readTpz(text)))).toEqual(readTpz(text));
  },
);

test.each([
  ['numbered clues', (word) => delete word.clueCell],
  [
    'a word that turns',
    (word) =>
      (word.cells = [
        [0, 1],
        [1, 1],
        [1, 2],
      ]),
  ],
  ['// inside a clue', (word) => (word.clue = 'a//b')],
  ['a rebus', (_, cell) => (cell.solution = 'XYZ')],
  ['a given letter', (_, cell) => (cell.given = 'B')],
  ['a puzzle without its solution', (_, cell) => delete cell.solution],
])('the writer refuses %s by name', (name, change) => {
  const crossword = readTpz(SMALL);
  change(crossword.words[0], crossword.cells[1][0]);
  expect(() => writeTpz(crossword)).toThrow(`cannot hold ${name}`);
});

test('the writer names what it leaves out', () => {
  const crossword: any = { ...readTpz(SMALL), author: 'A' };
  crossword.cells[1][0].circled = true;
  expect(lostInTpz(crossword)).toEqual(['author', 'circles']);
  expect(lostInTpz(readTpz(SMALL))).toEqual([]);
});

describeCorpus('arensus.tpz', () => {
  test('gives the expected grid, and is written back as it was', async () => {
    const bytes = corpusBytes('crossword/arensus.tpz');
    const crossword = await boardOf(bytes);
    const { solution, words } = corpusJson('crossword/expected.json')['arensus.tpz'];
    expect(answers(crossword, '#')).toEqual(solution);
    expect(crossword.words).toHaveLength(words);
    expect(writeTpz(crossword).trim()).toBe(new TextDecoder().decode(bytes).trim());
  });

  test.each(['ipuz', 'xml'])('is the same puzzle as its .%s', async (extension) => {
    const keyOf = async (name) => (await readRules(corpusBytes(`crossword/arensus.${name}`))).key;
    expect(await keyOf(extension)).toBe(await keyOf('tpz'));
  });
});
