// Runs the snippets of docs/embedding.md as they stand there.
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { localDate } from '../../src/core/input/date.js';
import { SAMPLES } from '../support/samples.js';
import { article, launch, SCRIPT, serve } from '../support/site.js';

const MANUAL = readFileSync('docs/embedding.md', 'utf8');

/** The first snippet under a heading that is not for the shell. */
function recipe(heading) {
  const section = MANUAL.split(/^## /m).find((part) => part.startsWith(`${heading}\n`));
  return /```(?!sh)\w+\n(.*?)```/s.exec(section)[1].replaceAll('/puzzle-elements/', '/cdn/');
}

const sendHeader = (line, body) => (_, response) =>
  response.setHeader(...line.trim().split(/: (.*)/s, 2)).end(body);
const CROSSWORD = readFileSync(`demo/public${SAMPLES['swede-crossword']}`, 'utf8');
const UNSOLVED = {
  version: 'http://ipuz.org/v2',
  kind: ['http://ipuz.org/crossword#1'],
  dimensions: { width: 4, height: 1 },
  puzzle: [['#', 1, 0, 0]],
  clues: { Across: [[1, 'Mouser']] },
};

let site, other, browser, page;

beforeAll(async () => {
  [site, other, browser] = await Promise.all([serve(), serve(), launch()]);
  Object.assign(site.routes, {
    '/puzzles/monday.tpz': CROSSWORD,
    '/puzzles/prize.ipuz': JSON.stringify(UNSOLVED),
    '/puzzles/harbour.jpg': (_, response) =>
      response.end(readFileSync('demo/public/puzzles/slider/harbour.jpg')),
  });
});

beforeEach(async () => {
  page = await (await browser.createBrowserContext()).newPage();
  await page.evaluateOnNewDocument(`outcomes = [];
    addEventListener('puzzle-load', ({ target }) => outcomes.push(target.localName));
    addEventListener('puzzle-error', ({ detail }) => outcomes.push(detail.message));`);
});

afterEach(() => page.browserContext().close());

afterAll(async () => {
  await browser.close();
  site.close();
  other.close();
});

async function visit(html, count = 1) {
  site.routes['/'] = html;
  await page.goto(site.url);
  await page.waitForFunction(`outcomes.length >= ${count}`);
  return page.evaluate('outcomes.sort()');
}

async function type(x, y, letters) {
  const cell = await page.$eval(
    'swede-crossword',
    (tag, x, y) => tag.cellRect(x, y).toJSON(),
    x,
    y,
  );
  await page.mouse.click(cell.x + cell.width / 2, cell.y + cell.height / 2);
  await page.keyboard.type(letters);
}

it('plain HTML', async () => {
  expect(await visit(article(recipe('Plain HTML'), ''))).toEqual(['swede-crossword']);
});

it.each([320, 1000])('reserved space holds each kind, %i px wide', async (width) => {
  await page.setViewport({ width, height: 900 });
  const puzzles = `<puzz-slider class="puzzle" image="/puzzles/harbour.jpg"></puzz-slider>
    <hex-puzzle class="puzzle"></hex-puzzle>
    <polyomino-board class="puzzle" src="${SAMPLES['polyomino-board']}"></polyomino-board>
    <div class="puzzle" data-puzzle-src="/puzzles/monday.tpz"></div>`;
  const watch = `<script>heights = new Set();
    new ResizeObserver(() => heights.add(document.body.offsetHeight)).observe(document.body)</script>`;
  await visit(article(puzzles + watch, `<style>${recipe('Reserving space')}</style>${SCRIPT}`), 4);
  await page.evaluate(
    'new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))',
  );
  expect(await page.evaluate('[...heights]')).toEqual([4 * 530]);
});

it('divs, under the policy', async () => {
  const html = article(recipe('A div in place of a tag'));
  expect(await visit(sendHeader(recipe('Content Security Policy'), html), 4)).toEqual([
    'hex-puzzle',
    'puzz-slider',
    'swede-crossword',
    'swede-crossword',
  ]);
  expect((await page.$eval('hex-puzzle', (tag) => tag.findSolution())).status).toBe('solved');
});

it('an iframe that follows its puzzle’s height', async () => {
  await visit(article(recipe('An iframe'), ''), 0);
  await page.waitForFunction(`frame.height !== '600' &&
    +frame.height === Math.ceil(frame.contentDocument.body.getBoundingClientRect().height)`);
  expect(await page.frames()[1].evaluate('outcomes')).toEqual(['swede-crossword']);
});

it('another origin', async () => {
  other.routes['/open'] = sendHeader(recipe('Another origin (CORS)'), CROSSWORD);
  other.routes['/closed'] = CROSSWORD;
  const html = article(
    `<div data-puzzle-src="${other.url}/open"></div><div data-puzzle-src="${other.url}/closed"></div>
    <puzz-slider image="${other.url}/puzzles/slider/harbour.jpg"></puzz-slider>`,
    SCRIPT.replace('/cdn', `${other.url}/cdn`),
  );
  expect(await visit(html, 3)).toEqual([
    expect.stringContaining('CORS'),
    'puzz-slider',
    'swede-crossword',
  ]);
});

it('a puzzle a day, and yesterday’s after midnight', async () => {
  const days = [new Date(2031, 1, 3, 23), new Date(2031, 1, 4, 1)];
  const visitAt = async (day) => {
    site.routes[`/puzzles/${localDate(day)}.tpz`] = CROSSWORD.replace(
      '5,5',
      `5,${day.getDate() + 2}`,
    );
    await page.evaluateOnNewDocument(`Date = class extends Date {
      constructor(...given) { super(...(given.length ? given : [${+day}])); } }`);
    return visit(article(recipe('A puzzle a day')), 2);
  };
  expect(await visitAt(days[0])).toEqual(['hex-puzzle', 'swede-crossword']);
  await type(1, 0, 'n');
  await page.waitForFunction('localStorage.length');
  await visitAt(days[1]);
  await page.locator('swede-crossword >>> button::-p-text(Continue)').click();
  await page.waitForFunction('outcomes.length === 3');
  expect(await page.$eval('swede-crossword', (tag) => tag.position.letters[0][1])).toBe('N');
});

it('consent', async () => {
  await visit(article(recipe('Consent before storing')));
  await page.$eval('hex-puzzle', (tag) =>
    [0, 1, 2, 3, 4, 5].some((direction) => tag.move({ direction })),
  );
  expect(await page.evaluate('localStorage.length')).toBe(0);
  await page.click('#consent');
  const stored = await page.waitForFunction('Object.values(localStorage)[0]');
  expect(JSON.parse(await stored.jsonValue()).moveCount).toBe(1);
});

it('a prize form', async () => {
  await visit(article(recipe('A prize form')));
  await type(1, 0, 'cot');
  expect(await page.evaluate('word.value')).toBe('COT');
  await type(2, 0, 'a');
  expect(await page.evaluate('word.value')).toBe('CAT');
});

it('analytics', async () => {
  const report = new Promise((resolve) => {
    site.routes['/analytics'] = (request, response) =>
      resolve(text(request).finally(() => response.end()));
  });
  await visit(article(recipe('Plain HTML'), `<script>${recipe('Your own analytics')}</script>`));
  await page.$eval('swede-crossword', (tag) => tag.reveal('all'));
  expect(JSON.parse(await report)).toMatchObject({ puzzle: '/puzzles/monday.tpz', assisted: true });
});
