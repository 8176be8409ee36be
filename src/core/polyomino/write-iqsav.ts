import type { PolyominoPosition } from './types.js';
import { iniText, placeLines } from './write-polygon.js';

export interface SavedGame {
  readonly position: PolyominoPosition;
  readonly moveCount: number;
  /** In ms. */
  readonly elapsed: number;
}

/** iQPuzzle keeps the time as a time of day. */
const LONGEST = 86_399_000;

/** Qt quotes a value that has an equals sign. */
function encode(text: string): string {
  const value = `@ByteArray(${btoa(text)})`;
  return value.includes('=') ? `"${value}"` : value;
}

/** Writes a game for iQPuzzle, which looks for the board under the name `boardFile`. */
export function writeIqsav(game: SavedGame, boardFile = 'board.conf'): string {
  const path = boardFile.replace(/[^\p{L}\p{N} ./:_()+-]/gu, '_');
  const time = new Date(Math.min(game.elapsed, LONGEST)).toISOString().slice(11, 19);
  return iniText([
    [
      '[General]',
      `BoardFile=${path}`,
      `BoardFileRelative=${path}`,
      `ElapsedTime=${encode(time)}`,
      `NumOfMoves=${encode(`${game.moveCount}`)}`,
    ],
    ...game.position.pieces.map(({ id, cells }) => [`[Block${id}]`, ...placeLines(cells)]),
  ]);
}
