import { fail, type PuzzleErrorCode } from '../game/error.js';
import { quote } from '../game/quote.js';
import type { Fault, Place } from './fault.js';

type Wording = (at: Place, detail: unknown) => [PuzzleErrorCode, string];

const expected =
  (what: string): Wording =>
  ({ name, value }, found = value) => [
    'syntax',
    `${name}: expected ${what}, not ${quote(`${found}`.trim())}.`,
  ];

const WORDINGS = {
  line: (_, text) => ['syntax', `Expected [Section] or Key=value, not ${quote(`${text}`)}.`],
  twice: ({ name }, line) => ['syntax', `${quote(name!)} has another value in line ${line}.`],
  key: ({ name }, key) => ['syntax', `[${name}] has no ${key}.`],
  board: (_, isSave) =>
    isSave
      ? ['format', 'This is a saved game. Open its board, then restore it.']
      : ['syntax', 'The file has no [Board] section.'],
  block: () => ['syntax', 'The file has no piece: expected a [Block1] section.'],
  point: expected('two whole numbers, x,y'),
  open: expected('a closed polygon, whose last corner is its first'),
  edge: expected('a horizontal or vertical edge'),
  empty: expected('a polygon around at least one cell'),
  rect: expected('a rectangle with its top left corner at 0,0'),
  flag: expected('true or false'),
  number: expected('a number'),
  date: (_, date) => ['syntax', `Expected a date as YYYY-MM-DD, not ${quote(`${date}`)}.`],
  names: () => ['limit', 'The file has more than the limit of 1,000 sections and keys.'],
  far: () => ['limit', 'A coordinate is past the limit of ±1,000.'],
  corners: () => ['limit', 'The polygon has more corners than the limit of 100,000.'],
  size: (_, section) => ['limit', `[${section}] is larger than the limit of 128×128.`],
  count: (_, prefix) => ['limit', `There are more ${prefix}s than the limit of 250.`],
  cells: () => ['limit', 'The pieces have more cells than the limit of 250,000.'],
} satisfies Record<string, Wording>;

export type FaultName = keyof typeof WORDINGS;

/** Throws a fault as a `PuzzleError`, and anything else as it is. */
export function explain(thrown: unknown): never {
  if (!Array.isArray(thrown)) throw thrown;
  const [name, at = {}, detail] = thrown as unknown as Fault;
  return fail(...(WORDINGS[name] as Wording)(at, detail), at.line);
}
