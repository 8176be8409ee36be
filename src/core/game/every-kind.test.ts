// What must hold for any game of any kind, on each of our sample files.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeIpuz } from '../crossword/formats/write-ipuz.js';
import { writeTpz } from '../crossword/write-tpz.js';
import { writeSave } from '../hex/write.js';
import { reopen } from '../input/testing/open.js';
import { playAtRandom, proposeMove } from '../input/testing/play.js';
import { bytesOf, PUZZLES, read } from '../input/testing/samples.js';
import { readIqsav } from '../polyomino/read-iqsav.js';
import { writeIqsav } from '../polyomino/write-iqsav.js';
import { write as writeConf } from '../polyomino/write.js';
import { writePuzz } from '../slider/write.js';
import { Game } from './game.js';
import { createRandom } from './random.js';
import { toSave } from './save.js';

const stateOf = ({ position, moveCount, solved }) => ({ position, moveCount, solved });

/** Every state that undo and redo can reach. */
function timeline(game) {
  const states = [stateOf(game)];
  while (game.undo()) states.push(stateOf(game));
  while (game.redo()) states.push(stateOf(game));
  return states;
}

/** For each kind: what its writers make of a game must read back the same. */
const WRITERS = {
  async slider(game) {
    const { rules, position } = game;
    const again = await read(writePuzz({ ...rules.file, start: position.grid }));
    expect(again.file).toEqual({
      ...rules.file,
      start: position.grid,
      picture: again.file.picture,
    });
    expect([...(again.file.picture ?? [])]).toEqual([...(rules.file.picture ?? [])]);
  },
  async hex(game) {
    for (const layout of ['7.x', 'V5.3'] as const) {
      const again = new Game(await read(writeSave(game, layout)));
      expect([again.start, again.moves]).toEqual([game.start, game.moves]);
    }
  },
  async polyomino(game) {
    const { rules, position, moveCount } = game;
    const again = await read(writeConf(rules.design));
    expect([again.key, again.design]).toEqual([rules.key, rules.design]);
    const saved = readIqsav(rules, writeIqsav({ position, moveCount, elapsed: 0 }));
    expect(stateOf(new Game(rules, saved))).toEqual(stateOf(game));
  },
  async crossword({ rules }) {
    const isArrowword = rules.board.words.every(({ clueCell }) => clueCell);
    const clues = ({ board }) => board.words.map(({ clue }) => clue).sort();
    for (const write of isArrowword ? [writeIpuz, writeTpz] : [writeIpuz]) {
      const again = await read(write(rules.board));
      expect([again.key, again.start, clues(again)]).toEqual([
        rules.key,
        rules.start,
        clues(rules),
      ]);
    }
  },
};

describe.each(PUZZLES)('any game of $name', async (sample) => {
  const rules = await read(bytesOf(sample));
  const forAnyGame = (check) => () =>
    fc.assert(
      fc.asyncProperty(fc.string(), fc.nat(40), fc.nat(5), async (seed, moves, undos) => {
        const game = new Game(rules);
        const random = createRandom(seed);
        playAtRandom(game, random, moves);
        while (undos--) game.undo();
        await check(game, random);
      }),
      { numRuns: 15 },
    );

  it(
    'is as it was after a move and an undo, or an illegal move',
    forAnyGame((game, random) => {
      for (let tries = 0; tries < 20; tries++) {
        const before = stateOf(game);
        const moved = game.move(proposeMove(game, random));
        const after = stateOf(game);
        if (moved) game.undo();
        expect(stateOf(game)).toEqual(before);
        if (moved) game.redo();
        expect(stateOf(game)).toEqual(after);
      }
    }),
  );

  it(
    'is restored as it was saved, with all its undo and redo',
    forAnyGame((game) => {
      const again = reopen(game);
      expect(toSave(again)).toEqual(toSave(game));
      expect(timeline(again)).toEqual(timeline(game));
    }),
  );

  it('reads back from what we write', forAnyGame(WRITERS[sample.kind]));

  it('saves rightly after earlier saves, when a long history is cut back', () => {
    const game = new Game(rules);
    const random = createRandom('long');
    for (const undos of [0, 1, 300]) {
      for (let left = undos; left--;) game.undo();
      playAtRandom(game, random, 400);
      expect(reopen(game).moves.length).toBe(game.moves.length);
      expect(stateOf(reopen(game))).toEqual(stateOf(game));
    }
  });
});
