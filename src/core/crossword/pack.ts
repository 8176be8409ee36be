import type { Point } from '../game/puzzle.js';
import { letterCellAt, letterPoints } from './grid.js';
import type { Crossword, CrosswordMove, CrosswordPosition, CrosswordRules } from './types.js';

// Cells hold capitals, which leaves a–z free as syntax.
// A position is its letter cells in reading order: `e` when empty, else `p` for pencil and `r` for
// revealed, then one character or several between two `m`. A move is the cell's index in the grid,
// `i`, the same two flags and the letters.
const CELL = /e|(p?)(r?)(?:([^a-z])|m([^a-z]{1,200})m)/u;
const MOVE = /^(\d+)i(p?)(r?)(.*)/su;

const flags = (pencil: unknown, revealed: unknown): string =>
  (pencil ? 'p' : '') + (revealed ? 'r' : '');

type Packing = Pick<CrosswordRules, 'packPosition' | 'unpackPosition' | 'packMove' | 'unpackMove'>;

export function createPacking(
  crossword: Crossword,
  start: CrosswordPosition,
  spell: (text: string) => string,
): Packing {
  const { width } = crossword;
  const points = letterPoints(crossword);
  return {
    packPosition(position) {
      const pencil = new Set(position.pencil.map(String));
      const revealed = new Set(position.revealed.map(String));
      return points
        .map(([x, y]) => {
          const letter = position.letters[y]![x];
          if (!letter) return 'e';
          const marks = flags(pencil.has(`${x},${y}`), revealed.has(`${x},${y}`));
          return marks + (letter[1] ? `m${letter}m` : letter);
        })
        .join('');
    },

    unpackPosition(text) {
      const letters = start.letters.map((row) => [...row]);
      const pencil: Point[] = [];
      const revealed: Point[] = [];
      const pattern = new RegExp(CELL, 'uy');
      for (const [x, y] of points) {
        const cell = pattern.exec(text);
        if (!cell) return;
        if (letterCellAt(crossword, [x, y])!.given) continue;
        letters[y]![x] = spell(cell[3] ?? cell[4] ?? '');
        if (cell[1]) pencil.push([x, y]);
        if (cell[2]) revealed.push([x, y]);
      }
      return pattern.lastIndex === text.length ? { letters, pencil, revealed } : undefined;
    },

    packMove: ({ x, y, letter, pencil, revealed }) =>
      `${y * width + x}i${flags(pencil, revealed)}${spell(letter)}`,

    unpackMove(text) {
      const [, index, pencil, revealed, letter] = MOVE.exec(text) ?? [];
      return {
        x: Number(index) % width,
        y: Math.floor(Number(index) / width),
        letter,
        ...(pencil && { pencil: true }),
        ...(revealed && { revealed: true }),
      } as CrosswordMove;
    },
  };
}
