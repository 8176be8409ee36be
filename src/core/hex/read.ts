import { fail, quote } from '../game/error.js';
import type { PuzzleFile } from '../input/file.js';
import { MAX_MOVES } from '../input/limits.js';
import { filledLines, plainPunctuation, type Line } from '../input/text.js';
import { cellsOf, DIRECTIONS, MAX_SIZE, rowCount, rowLength } from './geometry.js';
import { findFault, findSlide, spacesOf, withTiles } from './position.js';
import { createRules, packPosition } from './rules.js';
import { isSolvable } from './solvable.js';
import type { HexDirection, HexPosition, HexRules, HexShape } from './types.js';

/** Gives the next line that is not blank; at the end of the file, an empty one. */
type NextLine = () => Line;

interface Header extends HexShape {
  readonly moves: number;
  readonly movesLine: number;
}

const unexpected = ({ text, number }: Line, expected: string): never =>
  fail(
    'syntax',
    `${text ? `Found ${quote(text)}` : 'The file ends'}; expected ${expected}.`,
    number,
  );

function readField(name: string, text: string, line: Line): number {
  const value = /^\d+$/.test(text) ? Number(text) : -1;
  if (name === 'corners') {
    if (value !== 0 && value !== 1) unexpected(line, 'corners to be 0 or 1');
  } else if (name === 'moves') {
    if (value < 0) unexpected(line, 'the number of moves');
    if (value > MAX_MOVES) fail('limit', 'The limit is 1,000,000 moves.', line.number);
  } else {
    if (value < 1) unexpected(line, `a size from 1 to ${MAX_SIZE}`);
    if (value > MAX_SIZE) fail('limit', `The limit is size ${MAX_SIZE}.`, line.number);
  }
  return value;
}

/** Reads up to and including `startingPosition:`. V5.3 has `size`, 7.x `sizeX` and `sizeY`. */
function readHeader(next: NextLine): Header {
  const fields = new Map<string, number>();
  let movesLine = 0;
  let line: Line;
  while (!/^starting\s*position\s*:$/i.test((line = next()).text)) {
    const [, name, value] =
      /^(corners|size[xy]?|moves)\s*:(.*)/.exec(line.text.toLowerCase()) ?? [];
    // Whatever stands above the header is a title.
    if (!name && !fields.size && line.text) continue;
    if (!name) return unexpected(line, 'corners, size, moves or “startingPosition:”');
    for (const field of name === 'size' ? ['sizex', 'sizey'] : [name]) {
      if (fields.has(field)) unexpected(line, `${name} only once`);
      fields.set(field, readField(name, value!.trim(), line));
    }
    if (name === 'moves') movesLine = line.number;
  }
  const field = (name: string): number =>
    fields.get(name.toLowerCase()) ?? unexpected(line, `a line “${name}:” before it`);
  return {
    sizeX: field('sizeX'),
    sizeY: field('sizeY'),
    corners: !!field('corners'),
    moves: field('moves'),
    movesLine,
  };
}

function readPosition(next: NextLine, shape: HexShape): HexPosition {
  const tiles: number[] = [];
  const lineNumbers: number[] = [];
  for (let row = 0; row < rowCount(shape); row++) {
    const line = next();
    const length = rowLength(shape, row);
    const words = line.text.split(/\s+/, length + 1);
    if (words.length !== length || !words.every((word) => /^(-?[1-9]\d{0,8}|0)$/.test(word))) {
      unexpected(line, `${length} numbers in row ${row + 1} of ${rowCount(shape)}`);
    }
    tiles.push(...words.map(Number));
    lineNumbers.push(line.number);
  }
  const position = withTiles(shape, tiles);
  const fault = findFault(position);
  if (fault) fail('syntax', fault[1], lineNumbers[cellsOf(shape)[fault[0]]!.row]);
  return position;
}

/** Only the spaces decide whether a move is legal, so only they are moved here. */
function readMoves(next: NextLine, header: Header, start: HexPosition): HexDirection[] {
  const cells = cellsOf(start);
  const spaces = spacesOf(start);
  const directions: HexDirection[] = [];
  let line = next();
  if (line.text && !/^moves\s+dir(ection)?$/i.test(line.text)) {
    unexpected(line, '“moves direction” after the last row');
  }
  while ((line = next()).text) {
    const count = directions.length + 1;
    const [, number, digit] = /^(\d+)\s*:\s*([0-5])$/.exec(line.text) ?? [];
    if (Number(number) !== count) unexpected(line, `“${count}:” and a direction from 0 to 5`);
    if (count > MAX_MOVES) fail('limit', 'The limit is 1,000,000 moves.', line.number);
    const direction = Number(digit) as HexDirection;
    const [from, to] =
      findSlide(cells, spaces, direction) ??
      fail(
        'syntax',
        `Move ${count} is illegal: no tile can go in direction ${digit}.`,
        line.number,
      );
    spaces[spaces.indexOf(to)] = from;
    directions.push(direction);
  }
  if (directions.length !== header.moves) {
    const message = `The move count is ${header.moves}, but the file lists ${directions.length}.`;
    fail('syntax', message, header.movesLine);
  }
  return directions;
}

/** Shared by all of a save's moves, of which there may be a million. */
const GESTURES = DIRECTIONS.map((direction) => [{ direction }]);

/** Reads an xhexagons save, in the V5.3 or the 7.x layout. */
export function read(file: PuzzleFile): HexRules {
  const lines = filledLines(plainPunctuation(file.text()));
  let line: Line = { text: '', number: 1 };
  const next: NextLine = () => (line = lines.next().value ?? { text: '', number: line.number });
  const header = readHeader(next);
  const warning = { message: 'The starting position cannot be solved.', line: line.number };
  const start = readPosition(next, header);
  const directions = readMoves(next, header, start);
  return {
    ...createRules(start, [packPosition(start), directions.join('')]),
    opening: { gestures: directions.map((direction) => GESTURES[direction]!), unranked: true },
    warnings: isSolvable(start) ? [] : [warning],
  };
}
