import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Game, readPuzzle } from '../../src/core/index.js';
import { rectangle } from '../../src/core/polyomino/shape.js';
import { write as writeBoard } from '../../src/core/polyomino/write.js';
import { writePuzz } from '../../src/core/slider/write.js';
import { sample, workspace } from '../support/command.js';
import { CORPUS, corpusJson, describeCorpus } from '../support/corpus.js';

const GOOD = '3,1\n0,0/EE/OX=Draught animal\n';
const BAD = '3,1\n0,0/XY/OX=Draught animal\n';

const board = (width, height, shapes, more = {}) =>
  writeBoard({
    width,
    height,
    pieces: shapes.map((cells, i) => ({
      id: i + 1,
      cells: cells.map(([x, y]) => [x + 6 * i, y + 9]),
    })),
    ...more,
  });
const SQUARE = rectangle(2, 2);
const DOMINO = rectangle(2, 1);

describe('check', () => {
  it('goes on after a fault, and gives errors as file:line: message', () => {
    const { run } = workspace({ 'good.tpz': GOOD, 'bad.tpz': BAD, 'empty.tpz': '' });
    const { status, out, err } = run('check', 'bad.tpz', 'missing.tpz', 'empty.tpz', 'good.tpz');
    expect([status, out]).toEqual([1, 'good.tpz: ok (crossword)\n']);
    expect(err.split('\n')).toEqual([
      expect.stringMatching(/^bad\.tpz:2: (?!Line).*XY/),
      'missing.tpz: Cannot read this file: no such file or directory.',
      'empty.tpz: The file is empty.',
      '',
    ]);
  });

  it('prints one line of JSON a file, and nothing else', () => {
    const { runWith } = workspace({ 'bad.tpz': BAD });
    const { json, err } = runWith({ input: GOOD }, 'check', '--json', '-', 'bad.tpz', 'missing');
    expect(err).toBe('');
    expect(json()).toEqual([
      { file: '-', ok: true, kind: 'crossword', warnings: [] },
      {
        file: 'bad.tpz',
        ok: false,
        error: { code: 'syntax', message: expect.stringMatching(/^Line 2: /), line: 2 },
      },
      { file: 'missing', ok: false, error: { code: 'file', message: expect.any(String) } },
    ]);
  });

  it('takes the puzzles of a folder at any depth, and refuses a folder with none', () => {
    const { run, path } = workspace({
      '10.tpz': GOOD,
      '9.TPZ': GOOD,
      'notes.txt': 'x',
      '.hidden.tpz': BAD,
    });
    for (const folder of ['more', 'none']) mkdirSync(path(folder));
    writeFileSync(path('more/a.tpz'), GOOD);
    expect(
      run('check', '--json', '.', 'none')
        .json()
        .map(({ file, ok }) => [file, ok]),
    ).toEqual([
      ['9.TPZ', true],
      ['10.tpz', true],
      ['more/a.tpz', true],
      ['none', false],
    ]);
  });

  it('warns once of each goal that cannot be reached, and fails on that only with --strict', () => {
    const { run } = workspace({
      'parity.puzzle': writePuzz({
        start: [
          [2, 1],
          [3, 0],
        ],
        goal: [
          [1, 2],
          [3, 0],
        ],
      }),
      'corridor.puzzle': writePuzz({ start: [[1, 2, 0]], goal: [[0, 0, 1]] }),
      'area.conf': board(3, 2, [SQUARE]),
      'misfit.conf': board(4, 1, [SQUARE]),
      'search.conf': board(3, 3, [SQUARE, SQUARE, [[0, 0]]]),
    });
    const files = ['parity.puzzle', 'corridor.puzzle', 'area.conf', 'misfit.conf', 'search.conf'];
    const { status, json } = run('check', '--json', '--time-limit', '1m', ...files);
    expect(status).toBe(0);
    expect(json().map(({ warnings }) => warnings.map(({ message }) => message))).toEqual(
      [
        /swapped/,
        /complete search/,
        /4 cells, but 6/,
        /Block1 fits nowhere/,
        /cannot be reached/,
      ].map((cause) => [expect.stringMatching(cause)]),
    );
    expect(run('check', '--strict', 'area.conf').status).toBe(1);
  });

  it('warns once of a missing clue, in any format', () => {
    const { run } = workspace({ 'a.tpz': '3,1\n0,0/EE/OX=\n' });
    run('convert', 'a.tpz', '-o', 'a.ipuz');
    expect(run('check', 'a.tpz', 'a.ipuz').err).toMatch(
      /^a\.tpz:2: .*no clue\.\na\.ipuz: .*no clue\.\n$/,
    );
  });

  it('finds nothing wrong with our samples', () => {
    const { status, err } = workspace().run('check', '--strict', sample('.'));
    expect([status, err]).toEqual([0, '']);
  });

  it('refuses input past the size limit', () => {
    const { json } = workspace({ big: Buffer.alloc(33 * 2 ** 20) }).run('check', '--json', 'big');
    expect(json()[0].error.code).toBe('limit');
  });
});

describe('solve', () => {
  it('gives moves that solve a puzzle of each kind', async () => {
    const files = [
      'slider/numbers.puzzle',
      'hex/head-start.log',
      'polyomino/calendar.conf',
      'crossword/starter.tpz',
    ].map(sample);
    const date = '2024-02-29';
    const lines = workspace()
      .run('solve', '--json', '--date', date, '--time-limit', '1m', ...files)
      .json();
    expect(lines.map(({ kind, status }) => `${kind} ${status}`)).toEqual(
      ['slider', 'hex', 'polyomino', 'crossword'].map((kind) => `${kind} solved`),
    );
    for (const { file, moves } of lines) {
      const game = new Game(await readPuzzle(readFileSync(file), { date }));
      expect(moves.every((move) => game.move(move)) && game.solved).toBe(true);
    }
  });

  it('tells people the moves, or why there are none', () => {
    const { run } = workspace({
      easy: writePuzz({ start: [[1, 0, 0]], goal: [[0, 0, 1]] }),
      stuck: writePuzz({ start: [[1, 2, 0]], goal: [[0, 0, 1]] }),
    });
    expect(run('solve', 'easy', 'stuck')).toMatchObject({
      status: 0,
      out: 'easy: solved in 2 moves, the fewest possible: 1R 1R\nstuck: unsolvable: the goal cannot be reached\n',
    });
  });
});

describe('count', () => {
  it('counts tilings, corrects the file’s claim, and refuses another kind', () => {
    const { run } = workspace({
      a: board(3, 2, [DOMINO, DOMINO, DOMINO], { possibleSolutions: 7 }),
      b: GOOD,
    });
    const { status, json } = run('count', '--json', 'a', 'b');
    expect(status).toBe(1);
    expect(json()).toMatchObject([
      {
        ok: true,
        tilings: 3,
        distinct: 2,
        complete: true,
        warnings: [{ message: expect.stringContaining('is 7') }],
      },
      { ok: false, error: { code: 'wrong-kind' } },
    ]);
  });

  it('says when time ran out', () => {
    const { out } = workspace().run(
      'count',
      '--time-limit',
      '0',
      sample('polyomino/pentominoes-6x10.conf'),
    );
    expect(out).toMatch(/: at least \d+ tilings?/);
  });
});

describeCorpus('check on the corpus', () => {
  it('reads every puzzle, and warns of exactly those that cannot be solved', () => {
    const lines = workspace().runWith({ cwd: CORPUS }, 'check', '--json', '.').json();
    const kinds = { 'polyomino/boards': 'polyomino', 'hex/saves': 'hex', slider: 'slider' };
    for (const [folder, kind] of Object.entries(kinds)) {
      const expected = Object.entries<any>(corpusJson(`${kind}/expected.json`));
      const found = lines.filter((line) => line.kind === kind);
      expect(
        Object.fromEntries(found.map(({ file, warnings }) => [file, warnings.length])),
      ).toEqual(
        Object.fromEntries(
          expected.map(([name, { solvable }]) => [`${folder}/${name}`, +(solvable === false)]),
        ),
      );
    }
    // An acrostic is no crossword.
    expect(lines.filter(({ ok }) => !ok)).toMatchObject([
      { file: 'crossword/nexus-DupeThereItIs.jpz', error: { code: 'unsupported' } },
    ]);
  });
});
