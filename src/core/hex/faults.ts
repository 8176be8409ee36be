import { fail } from '../game/error.js';
import { quote } from '../game/quote.js';
import type { Line } from '../input/text.js';
import { MAX_SIZE, rowCount, rowLength } from './geometry.js';
import { tileCount } from './position.js';
import type { HexPosition, HexShape } from './types.js';

const wrong = (line: Line, message: string): never => fail('syntax', message, line.number);

const unexpected = (line: Line, expected: string): never =>
  wrong(
    line,
    `${line.text ? `Found ${quote(line.text)}` : 'The file ends'}; expected ${expected}.`,
  );

function value(line: Line, field: string, tooLarge: boolean): never {
  if (field === 'corners') unexpected(line, 'corners to be 0 or 1');
  const moves = field === 'moves';
  if (!tooLarge) unexpected(line, moves ? 'the number of moves' : `a size from 1 to ${MAX_SIZE}`);
  const limit = moves ? '1,000,000 moves' : `size ${MAX_SIZE}`;
  return fail('limit', `The save is past the limit of ${limit}.`, line.number);
}

function tile(line: Line, position: HexPosition, cell: number): never {
  const number = position.tiles[cell]!;
  const [lowest, highest] = [position.corners ? -1 : 0, tileCount(position)];
  const expected = `expected each of ${lowest} to ${highest} once.`;
  if (highest < 0) wrong(line, 'One cell has no room for the two spaces that corners need.');
  if (number < lowest || number > highest) {
    wrong(line, `There is no tile ${number} on this board; ${expected}`);
  }
  if (position.tiles.indexOf(number) < cell) {
    wrong(line, `${number > 0 ? 'Tile' : 'Space'} ${number} is repeated; ${expected}`);
  }
  return wrong(line, 'The spaces 0 and -1 are apart; they must be adjacent.');
}

const FAULTS = {
  header: (line: Line) => unexpected(line, 'corners, size, moves or “startingPosition:”'),
  value,
  twice: (line: Line, field: string) => unexpected(line, `${field} only once`),
  missing: (line: Line, field: string) => unexpected(line, `a line “${field}:” before it`),
  row: (line: Line, shape: HexShape, row: number) =>
    unexpected(line, `${rowLength(shape, row)} numbers in row ${row + 1} of ${rowCount(shape)}`),
  tile,
  heading: (line: Line) => unexpected(line, '“moves direction” after the last row'),
  move: (line: Line, count: number) => unexpected(line, `“${count}:” and a direction from 0 to 5`),
  illegal: (line: Line, count: number, direction: number) =>
    wrong(line, `Move ${count} is illegal: no tile can go in direction ${direction}.`),
  count: (line: Line, stated: number, listed: number) =>
    wrong(line, `The move count is ${stated}, but the file lists ${listed}.`),
};

export type Faults = typeof FAULTS;

/** What is wrong with a save, not yet in words. */
export type Fault = [name: keyof Faults, ...facts: unknown[]];

/** Throws a fault as a `PuzzleError`, and anything else as it is. */
export function explain(thrown: unknown): never {
  if (!Array.isArray(thrown)) throw thrown;
  const [name, ...facts] = thrown as Fault;
  return (FAULTS[name] as (...facts: unknown[]) => never)(...facts);
}
