// For bench/reading.ts: the largest saves, each with the markup of a tag that opens it.
import { Game } from '../../game/game.js';
import { toSave } from '../../game/save.js';
import { hexSave, longSave, xhexagonsSave } from './large.js';
import { demoText, read } from './samples.js';

const HEX = '<hex-puzzle size="30" no-corners seed="large"></hex-puzzle>';

async function onSample(tag, path, movesOf) {
  const game = new Game(await read(demoText(path)));
  for (const move of movesOf(game.position)) game.move(move);
  return { markup: `<${tag} src="/puzzles/${path}"></${tag}>`, text: longSave(game, 1e6) };
}

function stored(moves) {
  const { rules, text } = hexSave(30, moves, { revision: 1, played: 0 });
  return { markup: HEX, text, key: `puzzle-elements:game:hex:${toSave(new Game(rules)).puzzle}` };
}

export const LONG_GAMES = {
  'Hex size 30, our save': () => ({ markup: HEX, text: hexSave(30, 1e6).text }),
  'The same, half undone': () => ({
    markup: HEX,
    text: hexSave(30, 1e6, { cursor: 499_998 }).text,
  }),
  'Hex size 30, xhexagons': () => ({ markup: HEX, text: xhexagonsSave(30, 1e6) }),
  // As many moves as our share of the storage holds.
  'Hex size 30, stored progress': () => stored(230_000),
  'The same with a short game, to compare': () => stored(2),
  Slider: () =>
    onSample('puzz-slider', 'slider/numbers.puzzle', () =>
      ['right', 'left'].map((direction) => ({ block: 4, direction })),
    ),
  Polyomino: () =>
    onSample('polyomino-board', 'polyomino/starter.conf', ({ pieces: [{ id, cells }] }) =>
      [-9, 0].map((dy) => ({ piece: id, cells: cells.map(([x, y]) => [x, y + dy]) })),
    ),
  Crossword: () =>
    onSample('swede-crossword', 'crossword/german.tpz', () =>
      ['A', ''].map((letter) => ({ x: 1, y: 0, letter })),
    ),
};
