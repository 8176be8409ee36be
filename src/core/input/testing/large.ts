// Files of any size, for the limits and the benchmark.
import { Game } from '../../game/game.js';
import { toSave } from '../../game/save.js';
import { dealRules } from '../../hex/rules.js';
import { writeSave } from '../../hex/write.js';
import { PUZZ } from './samples.js';

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

const chunk = (id, data) => {
  const head = Buffer.from(`${id}    `);
  head.writeUInt32BE(data.length, 4);
  return Buffer.concat([head, data]);
};

/** A PUZZ file with five planes of stripes, of which only `rows` are really there. */
export function puzzWithPicture(width, height, rows = height) {
  const header = Buffer.alloc(20);
  header.writeUInt16BE(width, 0);
  header.writeUInt16BE(height, 2);
  header[8] = 5;
  const body = Buffer.alloc(Math.ceil(width / 16) * 2 * 5 * rows, 'stripes');
  const form = Buffer.concat([Buffer.from('ILBM'), chunk('BMHD', header), chunk('BODY', body)]);
  return Buffer.concat([Buffer.from(PUZZ), chunk('FORM', form)]);
}

/** A game in which the first legal move and its opposite take turns. */
function hexGame(size, moves) {
  const rules = dealRules({ sizeX: size, sizeY: size, corners: false }, 'large');
  const game = new Game(rules);
  const direction = times(6, (i) => i).find((direction) => game.move({ direction }));
  return { game, directions: times(moves, (i) => (direction + 3 * i) % 6) };
}

export function xhexagonsSave(size, moves) {
  const { game, directions } = hexGame(size, moves);
  game.undo();
  const lines = directions.map((direction, i) => `${i + 1}:\t${direction}\n`);
  return writeSave(game).replace('moves: 0', `moves: ${moves}`) + lines.join('');
}

/** Our save of a game that makes a move and its opposite until there are `count`, an even number. */
export function longSave(game, count, changes = {}) {
  const save = toSave(game);
  const moves = `${save.moves} `.repeat(count / 2).trim();
  return JSON.stringify({ ...save, moves, cursor: count, moveCount: count, ...changes });
}

/** The same, for `<hex-puzzle no-corners seed="large">` of that size. */
export function hexSave(size, count, changes = {}) {
  const { game, directions } = hexGame(size, 2);
  game.move({ direction: directions[1] });
  return { rules: game.rules, text: longSave(game, count, changes) };
}

const square = (side) => `Polygon="0,0 | ${side},0 | ${side},${side} | 0,${side} | 0,0"`;

export const conf = (side, pieces, barriers = 0, pieceSide = 2) =>
  [
    `[Board]\n${square(side)}`,
    ...times(pieces, (i) => `[Block${i + 1}]\n${square(pieceSide)}\nStartPos="${i * 3},-200"`),
    ...times(barriers, (i) => `[Barrier${i + 1}]\n${square(1)}\nStartPos="${i % side},0"`),
  ].join('\n');

/** Rows of one clue and four letters. `width` is a multiple of five. */
const entries = (width, height) =>
  times((width / 5) * height, (i) => [(i * 5) % width, Math.floor((i * 5) / width)]);
const CLUE = 'A clue of the usual length';

export const tpz = (width, height) =>
  `${width},${height}\n${entries(width, height)
    .map((at) => `${at}/EE/WORD=${CLUE}\n`)
    .join('')}`;

export const ipuz = (width, height) =>
  JSON.stringify({
    kind: ['http://ipuz.org/crossword/arrowword#1'],
    dimensions: { width, height },
    puzzle: times(height, () => times(width, (x) => (x % 5 ? 0 : '#'))),
    solution: times(height, () => times(width, (x) => '#WORD'[x % 5])),
    clues: {
      Across: entries(width, height).map(([x, y]) => ({
        clue: CLUE,
        location: [x, y],
        cells: times(4, (i) => [x + 1 + i, y]),
      })),
    },
  });

export function xml(width, height) {
  const all = entries(width, height);
  const cells = all.flatMap(([x, y], id) => [
    `<cell x="${x + 1}" y="${y + 1}" type="clue"><clue word="${id}">${CLUE}</clue></cell>`,
    ...times(4, (i) => `<cell x="${x + 2 + i}" y="${y + 1}" solution="${'WORD'[i]}"/>`),
  ]);
  const words = all.map(([x, y], id) => `<word id="${id}" x="${x + 2}-${x + 5}" y="${y + 1}"/>`);
  return `<rectangular-puzzle><crossword><grid width="${width}" height="${height}">
${cells.join('\n')}</grid>${words.join('\n')}</crossword></rectangular-puzzle>`;
}
