// How the command behaves among files, pipes, signals and terminals.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  cpSync,
  linkSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPuzzle } from '../../src/core/index.js';
import { placeAt } from '../../src/core/polyomino/shape.js';
import { write as writeBoard } from '../../src/core/polyomino/write.js';
import { COMMAND, hasProgram, sample, workspace } from '../support/command.js';

const TPZ = '3,1\n0,0/EE/OX=Draught animal\n';
const ESCAPES = '\x1b]0;title\x07\x9b2J\u202e';
const CONTROL = /(?!\n)[\p{Cc}\u202e]/u;

describe('the call', () => {
  it('runs as the package’s bin, away from any node_modules', () => {
    const { path, folder, text } = workspace({
      'words.txt': 'LEMON=Particularly sour\nMELON=Gourd',
    });
    const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));
    for (const part of ['dist/cli', 'dist/cdn', 'package.json'])
      cpSync(part, path(`package/${part}`), { recursive: true });
    symlinkSync(path(`package/${bin['puzzle-elements']}`), path('link'));
    const run = (...args) => `${execFileSync(path('link'), args, { cwd: folder })}`;
    expect(run('--version')).toBe(`${version}\n`);
    expect(run('make', 'slider', '--help')).toContain('--ilbm');
    run('make', 'crossword', 'words.txt', '-o', 'a.tpz');
    run('export', 'a.tpz', '-o', 'a.html');
    expect(text('a.html')).toContain('<swede-crossword>');
  });

  it.each([
    ['', 'Usage'],
    ['chek a.tpz', 'Did you mean check'],
    ['check', 'missing required argument'],
    ['check --jsn a.tpz', 'unknown option'],
    ['check - -', 'only once'],
    ['check --date 2025-02-30 a.tpz', 'YYYY-MM-DD'],
    ['check --lang ?? a.tpz', 'language tag'],
    ['solve --time-limit soon a.tpz', 'milliseconds'],
    ['convert a.tpz', '--output'],
    ['convert a.tpz a.tpz -o b.ipuz', 'too many arguments'],
    ['convert a.tpz -o b.docx', '.docx'],
    ['convert a.tpz -o -', '--to'],
    ['convert a.tpz --no-solution -o b.tpz', 'needs .ipuz'],
    ['render a.tpz -o b.png', 'expected .svg'],
    ['make', 'Usage'],
    ['make crossword a.tpz --size 2x200 -o b.tpz', '3 to 100'],
    ['make slider a.tpz --size 16x16 -o b.puzzle', '254 blocks'],
  ])('exits with 2 for “%s”', (call, cause) => {
    const { run, list } = workspace({ 'a.tpz': TPZ });
    expect(run(...call.split(' ').filter(Boolean))).toMatchObject({
      status: 2,
      out: '',
      err: expect.stringContaining(cause),
    });
    expect(list()).toEqual(['a.tpz']);
  });
});

describe('the output', () => {
  it('is never the input, by any path, link or redirection', () => {
    const { run, runWith, path, text } = workspace({ 'a.tpz': TPZ, 'words.txt': 'OX=Beast' });
    symlinkSync('a.tpz', path('soft.tpz'));
    linkSync(path('a.tpz'), path('hard.tpz'));
    const file = openSync(path('a.tpz'), 'a+');
    const calls = [
      ...['./a.tpz', path('a.tpz'), 'soft.tpz', 'hard.tpz'].map((output) =>
        run('convert', 'a.tpz', '-o', output),
      ),
      run('make', 'crossword', 'words.txt', '--fill', 'a.tpz', '-o', 'a.tpz'),
      runWith({ stdio: [file, 'pipe', 'pipe'] }, 'convert', '-', '-o', 'a.tpz'),
      runWith({ stdio: ['pipe', file, 'pipe'] }, 'render', 'a.tpz', '-o', '-'),
    ];
    closeSync(file);
    for (const call of calls)
      expect(call).toMatchObject({ status: 2, err: expect.stringContaining('is the input') });
    expect(text('a.tpz')).toBe(TPZ);
  });

  it('replaces an older file through its link, and keeps its permissions', () => {
    const { run, path, text } = workspace({ 'a.tpz': TPZ, 'old.ipuz': 'old' });
    chmodSync(path('old.ipuz'), 0o600);
    symlinkSync('old.ipuz', path('today.ipuz'));
    run('convert', 'a.tpz', '-o', 'today.ipuz');
    expect(text('old.ipuz')).toContain('Draught animal');
    expect(lstatSync(path('today.ipuz')).isSymbolicLink()).toBe(true);
    expect(statSync(path('old.ipuz')).mode & 0o777).toBe(0o600);
  });

  it('stays as it was when there is no room for the new one', () => {
    const { folder, list, text } = workspace({ 'a.tpz': TPZ, 'a.html': 'old' });
    const limited = ['-c', 'ulimit -f 8; exec "$0" export a.tpz -o a.html', COMMAND];
    const { status, stderr } = spawnSync('sh', limited, { cwd: folder });
    expect([status, `${stderr}`]).toEqual([1, 'a.html: Cannot write this file: file too large.\n']);
    expect([list(), text('a.html')]).toEqual([['a.html', 'a.tpz'], 'old']);
  });

  it('names a missing folder, and a folder in place of a file', () => {
    const { run, path } = workspace({ 'a.tpz': TPZ });
    mkdirSync(path('out'));
    expect(run('render', 'a.tpz', '-o', 'no/a.svg')).toMatchObject({
      status: 1,
      err: 'no/a.svg: There is no folder no.\n',
    });
    expect(run('render', 'a.tpz', '-o', 'out')).toMatchObject({
      status: 1,
      err: expect.stringContaining('is a folder'),
    });
  });

  it.skipIf(process.getuid?.() === 0)('names a folder that cannot be written to', () => {
    const { run, path } = workspace({ 'a.tpz': TPZ });
    mkdirSync(path('locked'), 0o555);
    expect(run('render', 'a.tpz', '-o', 'locked/a.svg')).toMatchObject({
      status: 1,
      err: 'locked/a.svg: Cannot write this file: permission denied.\n',
    });
  });
});

describe('pipes and signals', () => {
  it('converts from standard input to standard output', () => {
    const { runWith } = workspace();
    const ipuz = runWith({ input: TPZ }, 'convert', '-', '--to', 'ipuz', '-o', '-').out;
    expect(runWith({ input: ipuz }, 'convert', '-', '--to', 'tpz', '-o', '-').out).toBe(TPZ);
  });

  it('ends quietly when its reader goes away', async () => {
    const child = spawn(COMMAND, ['export', sample('crossword/starter.tpz'), '-o', '-']);
    child.stdout.destroy();
    const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect([said, status]).toEqual([[], 0]);
  });

  it('stops on Ctrl-C in the middle of a search', async () => {
    const boards = Array(50).fill(sample('polyomino/pentominoes-6x10.conf'));
    const child = spawn(COMMAND, ['count', sample('polyomino/starter.conf'), ...boards]);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  });
});

describe('a terminal', () => {
  it('gets no control character from a file, its name or an argument', () => {
    const name = `a${ESCAPES}.tpz`;
    const { run } = workspace({ [name]: `3,1\n0,0/E${ESCAPES}/OX=Beast\n` });
    const [plain, json, wrong] = [
      run('check', name),
      run('check', '--json', name),
      run(`--${ESCAPES}`),
    ];
    for (const text of [plain.err, json.out, wrong.err]) {
      expect(text).toContain('\\u001b');
      expect(text).not.toMatch(CONTROL);
    }
    expect(json.json()[0].file).toBe(name);
  });

  // util-linux's `script` gives a command a terminal.
  describe.skipIf(process.platform !== 'linux' || !hasProgram('script'))('that is real', () => {
    const onTerminal = (call, cwd) =>
      `${spawnSync('script', ['-qec', `"${COMMAND}" ${call}`, '/dev/null'], { cwd, env: { ...process.env, TERM: 'xterm' } }).stdout}`;

    it('shows progress, and erases it before the result', async () => {
      const shown = onTerminal(
        'count --time-limit 1500 endless',
        workspace({ endless: await endlessBoard() }).folder,
      );
      expect(shown).toMatch(/Counting endless \d\.\d s/);
      expect(shown).toContain('\r\x1b[Kendless: at least');
    });

    it('is spared a binary file', () => {
      expect(onTerminal(`convert "${sample('slider/koi.puzzle')}" --to png -o -`, '.')).toContain(
        'this output is binary',
      );
    });
  });
});

/** Three sets of pentominoes, whose tilings nobody can count. */
async function endlessBoard() {
  const { pieces } = (await readPuzzle(readFileSync(sample('polyomino/pentominoes-6x10.conf'))))
    .design;
  return writeBoard({
    width: 15,
    height: 12,
    pieces: [...pieces, ...pieces, ...pieces].map(({ cells }, i) => ({
      id: i + 1,
      cells: placeAt(cells, 6 * i, 20),
    })),
  });
}
