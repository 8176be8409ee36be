import type { PuzzleFile } from '../input/file.js';
import { MAX_MOVES } from '../input/limits.js';
import { filledLines, type Line } from '../input/text.js';
import { plainPunctuation } from '../input/punctuation.js';
import type { Task } from '../task/task.js';
import type { Fault, Faults } from './faults.js';
import { cellsOf, DIRECTIONS, MAX_SIZE, rowCount, rowLength } from './geometry.js';
import { findFault, findSlide, spacesOf, withTiles } from './position.js';
import { createRules, packPosition } from './rules.js';
import { isSolvable } from './solvable.js';
import type { HexDirection, HexPosition, HexRules, HexShape } from './types.js';

/** Gives the next line that is not blank; at the end of the file, an empty one. */
type NextLine = () => Line;

function refuse<Name extends keyof Faults>(name: Name, ...facts: Parameters<Faults[Name]>): never {
  throw [name, ...facts] satisfies Fault;
}

/** Reads up to and including `startingPosition:`. V5.3 has `size`, 7.x `sizeX` and `sizeY`. */
function readHeader(next: NextLine): [shape: HexShape, moves: number, movesLine: Line] {
  const fields = new Map<string, [number, Line]>();
  let line: Line;
  while (!/^starting\s*position\s*:$/i.test((line = next()).text)) {
    const [, name, text] =
      /^(corners|size[xy]?|moves)\s*:\s*(.*)/.exec(line.text.toLowerCase()) ?? [];
    // Whatever stands above the header is a title.
    if (!name && !fields.size && line.text) continue;
    if (!name) refuse('header', line);
    const value = /^\d+$/.test(text!) ? Number(text) : -1;
    const [least, most] = { corners: [0, 1], moves: [0, MAX_MOVES] }[name] ?? [1, MAX_SIZE];
    if (value < least! || value > most!) refuse('value', line, name, value > most!);
    for (const field of name === 'size' ? ['sizex', 'sizey'] : [name]) {
      if (fields.has(field)) refuse('twice', line, name);
      fields.set(field, [value, line]);
    }
  }
  const field = (name: string): [number, Line] =>
    fields.get(name.toLowerCase()) ?? refuse('missing', line, name);
  return [
    { sizeX: field('sizeX')[0], sizeY: field('sizeY')[0], corners: !!field('corners')[0] },
    ...field('moves'),
  ];
}

function readPosition(next: NextLine, shape: HexShape): HexPosition {
  const tiles: number[] = [];
  const lines: Line[] = [];
  for (let row = 0; row < rowCount(shape); row++) {
    const line = (lines[row] = next());
    const length = rowLength(shape, row);
    const words = line.text.split(/\s+/, length + 1);
    if (words.length !== length || !words.every((word) => /^(-?[1-9]\d{0,8}|0)$/.test(word))) {
      refuse('row', line, shape, row);
    }
    tiles.push(...words.map(Number));
  }
  const position = withTiles(shape, tiles);
  const cell = findFault(position);
  if (cell >= 0) refuse('tile', lines[cellsOf(shape)[cell]!.row]!, position, cell);
  return position;
}

/** Only the spaces decide whether a move is legal, so only they are moved here. */
function* readMoves(next: NextLine, start: HexPosition): Task<never, HexDirection[]> {
  const cells = cellsOf(start);
  const spaces = spacesOf(start);
  const directions: HexDirection[] = [];
  let line = next();
  if (!/^(moves\s+dir(ection)?)?$/i.test(line.text)) refuse('heading', line);
  while ((line = next()).text) {
    const count = directions.length + 1;
    const [, number, digit] = /^(\d+)\s*:\s*([0-5])$/.exec(line.text) ?? [];
    if (Number(number) !== count) refuse('move', line, count);
    if (count > MAX_MOVES) refuse('value', line, 'moves', true);
    const direction = Number(digit) as HexDirection;
    const [from, to] =
      findSlide(cells, spaces, direction) ?? refuse('illegal', line, count, direction);
    spaces[spaces.indexOf(to)] = from;
    if (directions.push(direction) % 256 === 0) yield;
  }
  return directions;
}

/** Shared by all of a save's moves, of which there may be a million. */
const GESTURES = DIRECTIONS.map((direction) => [{ direction }]);

/** Reads an xhexagons save, in the V5.3 or the 7.x layout. Throws a `Fault`. */
export function* parse(file: PuzzleFile): Task<never, HexRules> {
  const lines = filledLines(plainPunctuation(file.text()));
  let line: Line = { text: '', number: 1 };
  const next: NextLine = () => (line = lines.next().value ?? { ...line, text: '' });
  const [shape, count, countLine] = readHeader(next);
  const warning = { message: 'The starting position cannot be solved.', line: line.number };
  const start = readPosition(next, shape);
  const directions = yield* readMoves(next, start);
  if (directions.length !== count) refuse('count', countLine, count, directions.length);
  return {
    ...createRules(start, [packPosition(start), directions.join('')]),
    opening: { gestures: directions.map((direction) => GESTURES[direction]!), unranked: true },
    warnings: isSolvable(start) ? [] : [warning],
  };
}
