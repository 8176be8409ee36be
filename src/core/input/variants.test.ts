import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CORPUS, corpusBytes, describeCorpus } from '../../../test/support/corpus.js';
import { open } from './testing/open.js';
import { bytesOf, PUZZLES, SAVES } from './testing/samples.js';
import { EDITS, variantsOf } from './testing/variants.js';
import { decodeText } from './text.js';

/** All that a reader sees of a game, but for the title, which an edit may add. */
function meaningOf({ rules, start, position, moves, moveCount, clock }) {
  const { key, board, design, file, ilbm } = rules;
  return JSON.stringify([
    [key, start, position, moves, moveCount, clock.elapsed],
    [Object.entries(board ?? {}).filter(([name]) => name !== 'title'), design, ilbm],
    file && { ...file, picture: [...(file.picture ?? [])] },
  ]);
}

describe.each([...PUZZLES, ...SAVES].filter(({ text }) => text))('$name', (sample) => {
  it.each(Object.keys(EDITS))('reads the same in every encoding with %s', async (edit) => {
    const clean = meaningOf(await open(sample, bytesOf(sample)));
    const faults = [];
    for (const [encoding, bytes] of variantsOf(sample, edit)) {
      const fault = await open(sample, bytes).then(
        (game) => meaningOf(game) !== clean && 'another puzzle',
        (error) => error.message,
      );
      if (fault) faults.push(`${encoding}: ${fault}`);
    }
    // In a hex save, that title may as well be the header with a mistake in it.
    const ambiguous =
      !sample.puzzle && sample.kind === 'hex' && edit === 'a title like a hex header';
    const message = expect.stringMatching(/Line 1: Found “Size: large.*expected a size/);
    expect(faults, faults.join(' ')).toEqual(ambiguous ? Array(5).fill(message) : []);
  });
});

describeCorpus('real files', () => {
  const paths = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).sort();
  const edits = Object.keys(EDITS).filter((edit) => !/title|comment/.test(edit));

  it.each(['puzzle', 'log', 'data', 'conf', 'tpz', 'ipuz', 'xml'])('.%s', async (extension) => {
    const meaning = (data) =>
      open({}, data).then(
        ({ rules }) => [rules.key, rules.start],
        ({ code }) => code,
      );
    for (const path of paths.filter((path) => path.endsWith(`.${extension}`)).slice(0, 8)) {
      const bytes = Buffer.from(corpusBytes(path));
      const end =
        extension === 'puzzle' ? bytes.indexOf('\nFORM') + 1 || bytes.length : bytes.length;
      const real = { text: decodeText(bytes.subarray(0, end)), binary: bytes.subarray(end) };
      const clean = await meaning(bytes);
      for (const [i, edit] of edits.entries()) {
        // Windows-1252, the last encoding, cannot hold every real file.
        const [encoding, data] = variantsOf(real, edit)[i % 4];
        expect(await meaning(data), `${path}: ${edit}, ${encoding}`).toEqual(clean);
      }
    }
  });
});
