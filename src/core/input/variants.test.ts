import { describe, expect, it } from 'vitest';
import { open } from './testing/open.js';
import { bytesOf, PUZZLES, SAVES } from './testing/samples.js';
import { EDITS, variantsOf } from './testing/variants.js';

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
