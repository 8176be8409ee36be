import { describe, expect, it } from 'vitest';
import { wordNetList } from '../../../../bench/support/wordnet.js';
import { createRandom } from '../../game/random.js';
import { finish } from '../../task/task.js';
import { readTpz } from '../read-tpz.js';
import { writeTpz } from '../write-tpz.js';
import { generate, makeArrowword, measureDensity, parseWordList } from './index.js';
import { Lexicon } from './lexicon.js';
import { PatternCost } from './pattern-cost.js';
import { Pattern } from './pattern.js';
import { planGrid } from './plan.js';
import { ORDINARY_WORDS } from './testing/ordinary-words.js';

const SLOW = { timeout: 120_000 };
const make = (options) => finish(generate({ seed: 'test', ...options }));
const entriesOf = (text) => text.split(' ').map((word) => ({ word, clue: `Clue for ${word}` }));
const answersOf = ({ words, cells }) =>
  words.map((word) => word.cells.map(([x, y]) => cells[y][x].solution).join(''));

function expectSound(crossword, entries) {
  const { cells, words } = crossword;
  expect(readTpz(writeTpz(crossword))).toEqual(crossword);

  const clues = new Map(entries.map(({ word, clue }) => [word, clue]));
  const answers = answersOf(crossword);
  expect(words.map(({ clue }) => clue)).toEqual(answers.map((answer) => clues.get(answer)));
  expect(new Set(answers).size).toBe(answers.length);

  const lines = [...cells, ...cells[0].map((_, x) => cells.map((row) => row[x]))];
  const runs = lines.flatMap(
    (line) =>
      line
        .map((cell) => cell.solution ?? ' ')
        .join('')
        .match(/\S{2,}/g) ?? [],
  );
  expect(runs.sort()).toEqual([...answers].sort());

  const joined = new Set([words[0]]);
  for (const word of joined) {
    const own = word.cells.map(String);
    for (const other of words)
      if (other.cells.some((cell) => own.includes(`${cell}`))) joined.add(other);
  }
  expect(joined.size).toBe(words.length);
}

describe('a short list', () => {
  it('gives a compact grid with all six arrows', SLOW, () => {
    const { crossword, leftOut } = make({ words: ORDINARY_WORDS });
    expectSound(crossword, ORDINARY_WORDS);
    expect(leftOut).toEqual([]);
    expect(crossword.width * crossword.height).toBeLessThanOrEqual(19 * 19);
    expect(measureDensity(crossword).arrows).toBe(6);
  });

  it('names the words that cross nothing or are too long', SLOW, () => {
    const words = entriesOf('TREE RATE EAST МИР STREETLIGHTS');
    const { crossword, leftOut } = make({ words, size: { width: 8, height: 7 } });
    expectSound(crossword, words);
    expect([crossword.width, crossword.height, leftOut]).toEqual([8, 7, ['МИР', 'STREETLIGHTS']]);
  });

  it('keeps ß in one cell, and takes a single word', SLOW, () => {
    const { crossword } = make({ words: entriesOf('FUß') });
    expect(crossword.words[0].cells).toHaveLength(3);
    expect(crossword.width * crossword.height).toBeLessThanOrEqual(6);
  });

  it.each([
    [2, 9],
    [101, 9],
    [9.5, 9],
  ])('refuses %d×%d', (width, height) => {
    expect(() => make({ words: ORDINARY_WORDS, size: { width, height } })).toThrow(/100×100/);
  });

  it('says so when no word fits', () => {
    expect(() => make({ words: entriesOf('ELEPHANT'), size: { width: 4, height: 4 } })).toThrow(
      /2 to 4 letters/,
    );
  });
});

describe('a large list', () => {
  const fill = parseWordList(wordNetList()).entries;
  const own = ORDINARY_WORDS.slice(0, 6);

  it('fills 13×13 around the words at its head', SLOW, () => {
    const { crossword, leftOut } = make({ words: [...own, ...fill] });
    expectSound(crossword, [...fill, ...own]);
    expect([crossword.width, crossword.height, leftOut]).toEqual([13, 13, []]);
    expect(answersOf(crossword)).toEqual(expect.arrayContaining(own.map(({ word }) => word)));
    const density = measureDensity(crossword);
    expect(density).toMatchObject({ blankCells: 0, arrows: 6 });
    expect(density.clueShare).toBeLessThanOrEqual(0.25);
    expect(density.crossedShare).toBeGreaterThanOrEqual(0.75);
  });

  it('gives the same grid for a seed, in slices too, with rising progress', SLOW, async () => {
    const options = { words: own.slice(0, 1), fill, size: { width: 8, height: 6 }, seed: 'a' };
    const progress = [];
    const { crossword } = await makeArrowword({
      ...options,
      onProgress: (share) => progress.push(share),
    });
    expect(crossword.cells).toEqual(make(options).crossword.cells);
    expect(crossword.cells).not.toEqual(make({ ...options, seed: 'b' }).crossword.cells);
    expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b));
    expect(progress.at(-1)).toBeGreaterThan(0);
    expect(progress.at(-1)).toBeLessThanOrEqual(1);
  });

  it('takes all the words above a dictionary as own words, sorted or not', () => {
    const words = ORDINARY_WORDS.map(({ word }) => word);
    for (const head of [words, [...words].sort()]) {
      expect(
        finish(planGrid([...entriesOf(head.join(' ')), ...fill.slice(0, 1000)], [])).own,
      ).toEqual(head);
    }
  });

  it('can be stopped', async () => {
    await expect(makeArrowword({ words: fill, signal: AbortSignal.abort('stop') })).rejects.toBe(
      'stop',
    );
  });
});

it('prices a change of pattern alike in whatever order its cells are flipped', () => {
  const random = createRandom('flips');
  const words = Array.from({ length: 500 }, () =>
    Array.from({ length: 2 + random(7) }, () => random(20)),
  );
  const pattern = new Pattern({ width: 8, height: 7 });
  const cost = new PatternCost(pattern, new Lexicon(words, []), false);
  const flip = (cell) => -cost.near(cell) + ((pattern.isLetter[cell] ^= 1), cost.near(cell));
  for (let round = 0; round < 5000; round++) {
    const [a, b, c] = [0, 0, 0].map(() => pattern.cells[random(pattern.cells.length)]);
    expect(flip(a) + flip(b) + flip(a) + flip(b)).toBeCloseTo(0);
    if (!pattern.isLetter[c] || !random(3)) flip(c);
  }
});
