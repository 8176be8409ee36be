import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpusBytes, corpusJson, describeCorpus } from '../../../test/support/corpus.js';
import { Game, PuzzleError, readPuzzle } from '../index.js';
import { unlabelled } from './testing/positions.js';
import { writeSave } from './write.js';

const SAVE = [
  'corners: 1\nsizeX: 2\nsizeY: 2\nmoves: 2\n',
  'startingPosition:',
  '    1   2 ',
  '  3   0  -1 ',
  '    4   5 ',
  '\nmoves\tdirection\n1:\t0\n2:\t1\n',
].join('\n');

const open = async (data) => new Game(await readPuzzle(data));

describe('reading a save', () => {
  it('opens after its moves, which can be undone', async () => {
    const game = await open(SAVE);
    expect(game.position).toEqual({
      sizeX: 2,
      sizeY: 2,
      corners: true,
      tiles: [1, 2, 3, 0, 5, -1, 4],
    });
    expect([game.moveCount, game.unranked]).toEqual([2, true]);
    game.undo();
    expect(game.moves).toEqual([{ direction: 0 }]);
  });

  it.each([
    ['CRLF', SAVE.replaceAll('\n', '\r\n')],
    ['UTF-16', new Uint8Array(Buffer.from(`\uFEFF${SAVE}`, 'utf16le'))],
    ['capitals', SAVE.toUpperCase()],
    ['a title', `Puzzle: Monday\n\n${SAVE}`],
    ['no blank lines and no last newline', SAVE.replaceAll('\n\n', '\n').trim()],
    ['no-break spaces and a dash', SAVE.replace(/[ \t]/g, '\u00A0').replace('-', '–')],
    ['spaces around colons', SAVE.replaceAll(':', ' : ')],
    ['“starting position”', SAVE.replace('startingP', 'starting p')],
    ['the V5.3 header', SAVE.replace('sizeX: 2\nsizeY', 'size').replace('direction', 'dir')],
  ])('is the same puzzle with %s', async (_, data) => {
    expect((await readPuzzle(data)).key).toBe((await readPuzzle(SAVE)).key);
  });

  it.each([
    ['    4   5', '    4   3', 'syntax', 9, /Tile 3 is repeated/],
    ['    4   5', '    4   6', 'syntax', 9, /no tile 6/],
    ['  3   0  -1', '  0   3  -1', 'syntax', 8, /apart/],
    ['  3   0  -1', '  3   0', 'syntax', 8, /3 numbers in row 2/],
    ['  3   0  -1', '  3   0  -1 7', 'syntax', 8, /3 numbers in row 2/],
    ['    1   2', '    1   x', 'syntax', 7, /2 numbers in row 1/],
    ['corners: 1', 'corners: 0', 'syntax', 8, /no tile -1/],
    ['corners: 1', 'corners: 2', 'syntax', 1, /0 or 1/],
    ['moves: 2', 'moves: 3', 'syntax', 4, /move count is 3, but the file lists 2/],
    ['moves: 2', 'moves: 1', 'syntax', 4, /move count is 1, but the file lists 2/],
    ['moves: 2', 'moves: 1000001', 'limit', 4, /1,000,000 moves/],
    ['2:\t1', '2:\t2', 'syntax', 13, /Move 2 is illegal/],
    ['2:\t1', '2:\t6', 'syntax', 13, /0 to 5/],
    ['2:\t1', '3:\t1', 'syntax', 13, /“2:”/],
    ['sizeY: 2', 'sizeY: 31', 'limit', 3, /size 30/],
    ['sizeY: 2', 'sizeY: 0', 'syntax', 3, /from 1 to 30/],
    ['sizeY: 2', 'sizeX: 2', 'syntax', 3, /only once/],
    ['sizeY: 2', '', 'syntax', 6, /“sizeY:”/],
    ['sizeY: 2', 'colour: 2', 'syntax', 3, /“colour: 2”/],
    [/ +4 +5[^]*/, '', 'syntax', 8, /The file ends/],
  ])('names the line when %j becomes %j', async (from, to, code, line, message) => {
    await expect(readPuzzle(SAVE.replace(from, to))).rejects.toMatchObject({
      code,
      line,
      message: expect.stringMatching(message),
    });
  });

  it('warns of a position that cannot be solved', async () => {
    const puzzles = [SAVE, SAVE.replace('1   2', '2   1')].map((text) => readPuzzle(text));
    const counts = (await Promise.all(puzzles)).map(({ warnings }) => warnings.length);
    expect(counts.sort()).toEqual([0, 1]);
  });

  it('finds an illegal last move among a million', async () => {
    const moves = Array.from({ length: 999_999 }, (_, at) => `${at + 1}:\t${(at % 2) * 3}\n`);
    const head = SAVE.replace('moves: 2', 'moves: 1000000').replace(/^1:[^]*/m, '');
    await expect(readPuzzle(`${head}${moves.join('')}1000000:\t2`)).rejects.toMatchObject({
      line: 1_000_011,
    });
  }, 60_000);

  it('gives a game or a PuzzleError, however the file is damaged', async () => {
    const junk = fc.string({ unit: fc.constantFrom(...'0123456789-: \n\tx'), maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(fc.nat(SAVE.length), fc.nat(5), junk, async (at, cut, text) => {
        const puzzle = await readPuzzle(SAVE.slice(0, at) + text + SAVE.slice(at + cut)).catch(
          (error) => expect(error).toBeInstanceOf(PuzzleError) && undefined,
        );
        if (puzzle) expect(new Game(puzzle).position.tiles).toHaveLength(7);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('writing a save', () => {
  it('leaves out moves that were undone', async () => {
    const game = await open(SAVE);
    game.undo();
    expect(writeSave(game)).toBe(SAVE.replace('moves: 2', 'moves: 1').replace('2:\t1\n', ''));
  });

  it('refuses V5.3 for unequal sides', async () => {
    const game = await open('corners:0\nsizeX:2\nsizeY:1\nmoves:0\nstartingPosition:\n0 1');
    expect(() => writeSave(game, 'V5.3')).toThrow(/equal sides/);
  });
});

describeCorpus('the saves of xhexagons', () => {
  it.each(Object.entries(corpusJson('hex/expected.json')))('%s', async (name, expected) => {
    const bytes = corpusBytes(`hex/saves/${name}`);
    const puzzle = await readPuzzle(bytes);
    const game = new Game(puzzle);
    const { sizeX, sizeY, corners, moves, solved } = expected;
    expect(game).toMatchObject({ position: { sizeX, sizeY, corners }, moveCount: moves, solved });
    expect(unlabelled(game.position.tiles)).toEqual(unlabelled(expected.final));
    expect(puzzle.warnings.length).toBe(expected.solvable ? 0 : 1);
    const written = writeSave(game, name.endsWith('.log') ? '7.x' : 'V5.3');
    expect(new TextEncoder().encode(written)).toEqual(bytes);
    while (game.undo());
    expect(game.position.tiles).toEqual(expected.start);
  });
});
