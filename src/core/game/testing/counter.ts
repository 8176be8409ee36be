import type { Rules } from '../puzzle.js';

/** The smallest kind of puzzle: add to a number until it is 10, never going below 0. */
export const counter = (
  overrides = {},
): Rules<{ sum: number }, { add: number; note?: string }> => ({
  kind: 'hex',
  board: null,
  start: { sum: 0 },
  warnings: [],
  apply: ({ sum }, { add }) =>
    Number.isInteger(add) && sum + add >= 0 ? { sum: sum + add } : undefined,
  cost: ({ add }) => (add ? 1 : 0),
  isSolved: ({ sum }) => sum === 10,
  key: 'counter',
  layout: 'counter',
  recordKey: () => 'counter',
  packPosition: ({ sum }) => `${sum}`,
  unpackPosition: (text) => (/^\d+$/.test(text) ? { sum: +text } : undefined),
  packMove: ({ add, note }) => `${add}${note ? `:${note}` : ''}`,
  unpackMove: (text) => {
    const [, add, note] = /^([^:]*):?(.*)/s.exec(text)!;
    return note ? { add: +add, note } : { add: +add };
  },
  ...overrides,
});
