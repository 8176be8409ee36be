import { DIRECTIONS } from '../../slider/blocks.js';
import { orient, placeAt, SYMMETRIES } from '../../polyomino/shape.js';

export const pick = (random, list) => list[random(list.length)];

/** For each kind, a move that is often legal. */
const PROPOSALS = {
  slider: ({ grid }, random) => ({
    block: pick(random, pick(random, grid)),
    direction: pick(random, DIRECTIONS),
  }),
  hex: (_, random) => ({ direction: random(6) }),
  polyomino({ pieces }, random) {
    const { id, cells } = pick(random, pieces);
    const turned = orient(cells, pick(random, SYMMETRIES));
    return random(4)
      ? { piece: id, cells: placeAt(turned, random(12) - 4, random(12) - 4) }
      : { piece: id, cells: placeAt(turned, ...cells[0]), turn: true };
  },
  crossword: ({ letters }, random) => ({
    x: random(letters[0].length),
    y: random(letters.length),
    letter: pick(random, ['', 'A', 'e', 'ß', 'Å', 'TWO', 'A B', '1+1', '%20', '”', '字']),
    ...pick(random, [{}, { pencil: true }, { revealed: true }]),
  }),
};

export const proposeMove = (game, random) => PROPOSALS[game.rules.kind](game.position, random);

/** Plays `count` moves, some joined to the one before; fewer if the board is stuck. */
export function playAtRandom(game, random, count) {
  for (let tries = 0, played = 0; played < count && tries < 30 * count; tries++) {
    if (game.play(proposeMove(game, random), !random(4))) played++;
  }
}
