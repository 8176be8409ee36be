// What render and export write, opened from disk in a browser.
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { sample, workspace } from '../support/command.js';
import { launch } from '../support/site.js';

const MARKUP = `</text></script><script>alert(1)</script> & "]]>`;
const SAMPLES = [
  'crossword/english.tpz',
  'hex/no-corners.data',
  'polyomino/calendar.conf',
  'slider/koi.puzzle',
];

let browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser.close());

async function open(file) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const surprises: string[] = [];
  const url = pathToFileURL(file).href;
  page.on('pageerror', (error) => surprises.push(error.message));
  page.on('dialog', (dialog) => surprises.push('dialog') && dialog.dismiss());
  page.on(
    'request',
    (request) =>
      request.url() === url || /^(data|blob):/.test(request.url()) || surprises.push(request.url()),
  );
  await page.goto(url);
  return { page, surprises };
}

async function rendered(input, ...flags) {
  const { runWith, path } = workspace();
  const [file, options] = input.includes('\n') ? ['-', { input }] : [sample(input), {}];
  expect(runWith(options, 'render', file, ...flags, '-o', 'a.svg')).toMatchObject({ status: 0 });
  const { page, surprises } = await open(path('a.svg'));
  const seen = await page.evaluate(() => {
    const sheet = document.documentElement.getBoundingClientRect();
    const texts = [...document.querySelectorAll('text')];
    return {
      foreign: document.querySelectorAll('parsererror, script').length,
      millimetres: [sheet.width, sheet.height].map((pixels) => (pixels / 96) * 25.4),
      texts: texts.map((text) => text.textContent),
      outside: texts.filter((text) => {
        const { left, top, right, bottom } = text.getBoundingClientRect();
        return left < 0 || top < 0 || right > sheet.right || bottom > sheet.bottom;
      }).length,
    };
  });
  expect({ ...seen, surprises }).toMatchObject({ foreign: 0, outside: 0, surprises: [] });
  return { ...seen, page };
}

describe('render', () => {
  it.each(SAMPLES)('draws %s and its solution, each within a page', async (file) => {
    for (const flags of [[], ['--solution']]) {
      const { millimetres, texts } = await rendered(file, '--label', MARKUP, ...flags);
      expect(millimetres[0]).toBeLessThan(190);
      expect(millimetres[1]).toBeLessThan(265);
      expect(texts.join('').replaceAll(' ', '')).toContain(MARKUP.replaceAll(' ', ''));
    }
  });

  it('shows answers only in the solution', async () => {
    const puzzle = '3,1\n0,0/EE/OX=Beast\n';
    expect((await rendered(puzzle)).texts).toEqual(['Beast']);
    expect((await rendered(puzzle, '--solution')).texts).toEqual(['Beast', 'O', 'X']);
  });

  it('keeps every clue inside its cell, as text', async () => {
    const clues = [
      MARKUP,
      'Donaudampfschifffahrtsgesellschaft',
      'WWW MMM @@@ %%%',
      'Широкая щель',
      'bell\x07\uFFFF',
    ];
    const { page } = await rendered(
      `3,5\n${clues.map((clue, y) => `0,${y}/EE/OX=${clue}\n`).join('')}`,
    );
    const overhangs = await page.$$eval('g > title', (titles) => {
      const grid = document.querySelector('path')!.getBoundingClientRect();
      return titles.map((title, y) => {
        const { left, top, right, bottom } = title.parentElement!.getBoundingClientRect();
        const cellTop = grid.top + y * grid.width;
        return Math.max(
          grid.left - left,
          right - grid.right,
          cellTop - top,
          bottom - cellTop - grid.width,
        );
      });
    });
    expect(overhangs.map((pixels) => pixels < 1)).toEqual(clues.map(() => true));
  });

  it('lists the clues of a numbered grid, with its title and prize word', async () => {
    const ipuz = {
      version: 'http://ipuz.org/v2',
      kind: ['http://ipuz.org/crossword#1'],
      title: 'Tiny',
      dimensions: { width: 2, height: 2 },
      puzzle: [
        [1, 0],
        [0, '#'],
      ],
      solution: [
        ['O', 'X'],
        ['N', '#'],
      ],
      zones: [
        {
          cells: [
            [0, 1],
            [0, 0],
          ],
        },
      ],
      answer: 'NO',
      clues: { Across: [[1, '<i>Draught</i> &lt;b&gt;']], Down: [[1, 'Not off']] },
    };
    const input = JSON.stringify(ipuz, null, 1);
    expect((await rendered(input)).texts.join('|')).toMatch(
      /^Tiny\|.*\|Across\|1\|Draught <b>\|Down\|1\|Not off$/,
    );
    expect((await rendered(input, '--solution')).texts.join('')).toMatch(/N1O2$/);
  });

  it('prints the moves of a solution, and a calendar in its language', async () => {
    const hex = 'corners: 0\nsizeX: 3\nsizeY: 1\nmoves: 0\nstartingPosition:\n0 1 2\n';
    expect((await rendered(hex, '--solution')).texts.join(' ')).toMatch(
      /Solved in 2 moves 1←\s+2←/,
    );
    expect((await rendered('polyomino/calendar.conf', '--lang', 'de')).texts).toContain('Okt');
  });
});

describe('export', () => {
  it.each(SAMPLES)('writes a page that plays %s with no request', async (file) => {
    const { run, path } = workspace();
    const date = ['--date', '2024-02-29'];
    expect(run('export', sample(file), '--label', MARKUP, ...date, '-o', 'a.html').status).toBe(0);
    const [{ moves }] = run('solve', '--json', '--time-limit', '1m', ...date, sample(file)).json();
    const { page, surprises } = await open(path('a.html'));
    const played = await page.$eval(
      'main > *',
      async (tag, moves) => {
        await tag.ready;
        return [moves.every((move) => tag.move(move)), tag.solved, tag.label, document.title];
      },
      moves,
    );
    expect([played, surprises]).toEqual([[true, true, MARKUP, MARKUP], []]);
  });

  it('takes a reader’s typing', async () => {
    const { run, path } = workspace({ 'Monday.tpz': '3,1\n0,0/EE/OX=Beast\n' });
    run('export', 'Monday.tpz', '--no-hints', '-o', 'a.html');
    const { page } = await open(path('a.html'));
    const { x, y } = await page.$eval(
      'main > *',
      async (tag) => (await tag.ready, tag.cellRect(1, 0).toJSON()),
    );
    await page.mouse.click(x + 10, y + 10);
    await page.keyboard.type('ox');
    expect(
      await page.$eval('main > *', (tag) => [tag.solved, tag.noHints, document.title]),
    ).toEqual([true, true, 'Monday']);
  });
});
