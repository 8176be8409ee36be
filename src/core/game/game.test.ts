import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Game } from './game.js';
import { counter } from './testing/counter.js';

describe('Game', () => {
  it('refuses an illegal move, and anything that is no move, without a change', () => {
    const game = new Game(counter());
    for (const move of [{ add: -1 }, {}, null, undefined, 'x', 3n]) {
      expect(game.move(move as any)).toBe(false);
    }
    expect([game.position, game.moves, game.undo()]).toEqual([{ sum: 0 }, [], false]);
  });

  it('keeps its own copy of a move, and lends out nothing that can be edited', () => {
    const game = new Game(counter());
    const move = { add: 1 };
    game.move(move);
    move.add = 5;
    expect(game.moves).toEqual([{ add: 1 }]);
    expect(() => (game.position.sum = 9)).toThrow(TypeError);
    expect(() => (game.moves[0].add = 9)).toThrow(TypeError);
  });

  it('takes back a whole gesture, and counts moves by their cost', () => {
    const game = new Game(counter());
    game.move({ add: 1 });
    game.play({ add: 2 }, false);
    game.play({ add: 0 }, true);
    game.play({ add: 3 }, true);
    expect([game.moveCount, game.moves.length]).toEqual([3, 4]);
    game.undo();
    expect([game.position.sum, game.moveCount]).toEqual([1, 1]);
    game.redo();
    expect([game.position.sum, game.moveCount]).toEqual([6, 3]);
  });

  it('agrees with a list of every position, under any moves, undos and redos', () => {
    const burst = fc.tuple(
      fc.constantFrom('move', 'undo', 'redo'),
      fc.integer({ min: 1, max: 300 }),
    );
    fc.assert(
      fc.property(fc.array(burst, { maxLength: 12 }), (bursts) => {
        const game = new Game(counter());
        let [sums, at] = [[0], 0];
        for (const [action, times] of bursts) {
          for (let i = 0; i < times; i++) {
            if (action === 'move') {
              game.move({ add: times });
              sums = [...sums.slice(0, at + 1), sums[at++] + times];
            } else if (game[action]()) at += action === 'undo' ? -1 : 1;
            else if (at !== (action === 'undo' ? 0 : sums.length - 1)) return false;
            if (game.position.sum !== sums[at] || game.moveCount !== at) return false;
          }
        }
        return true;
      }),
    );
  });

  it('undoes a long game with few moves replayed for each undo', () => {
    const rules = counter();
    const game = new Game(rules);
    for (let i = 0; i < 20_000; i++) game.move({ add: 1 });
    let applied = 0;
    const { apply } = rules;
    rules.apply = (position, move) => (applied++, apply(position, move));
    while (game.undo());
    expect(game.position.sum).toBe(0);
    expect(applied / 20_000).toBeLessThan(20);
  });

  it('opens a save with its moves undoable, and resets to before them', () => {
    const game = new Game(counter({ opening: { gestures: [[{ add: 4 }], [{ add: 6 }]] } }));
    expect([game.solved, game.undo(), game.position.sum]).toEqual([true, true, 4]);
    game.reset();
    expect([game.position.sum, game.moves, game.redo()]).toEqual([0, [], false]);
  });

  it('stays assisted over a reset, until it has been solved', () => {
    const game = new Game(counter(), { assisted: true });
    game.reset();
    expect(game.assisted).toBe(true);
    game.move({ add: 10 });
    game.reset();
    expect(game.assisted).toBe(false);
  });

  it('counts time only while its clock runs', () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(100);
    const { clock } = new Game(counter(), { elapsed: 5 });
    clock.running = true;
    now.mockReturnValue(130);
    clock.running = false;
    now.mockReturnValue(900);
    expect(clock.elapsed).toBe(35);
    now.mockRestore();
  });
});
