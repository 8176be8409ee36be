import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { KINDS } from '../../src/core/kinds.js';
import { takeHint, typeSolution, watchWorkers } from '../support/hints.js';
import { article, launch } from '../support/site.js';

const SCRIPT = 'puzzle-elements.standalone.js';
const inline = (tag, path) =>
  `<${tag}><script type="text/plain">${readFileSync(`demo/public/puzzles/${path}`)}</script></${tag}>`;

const folder = mkdtempSync(join(tmpdir(), 'from-disk-'));
const requests: string[] = [];
let browser, page;

beforeAll(async () => {
  const tags = [
    inline('puzz-slider', 'slider/numbers.puzzle'),
    '<hex-puzzle size="2" seed="disk"></hex-puzzle>',
    inline('polyomino-board', 'polyomino/starter.conf'),
    inline('swede-crossword', 'crossword/starter.tpz'),
  ];
  copyFileSync(`dist/cdn/${SCRIPT}`, join(folder, SCRIPT));
  writeFileSync(
    join(folder, 'page.html'),
    article(tags.join(''), `<script src="${SCRIPT}"></script>`),
  );
  browser = await launch();
  page = await browser.newPage();
  page.on('request', (request) => requests.push(request.url()));
  await watchWorkers(page);
  await page.goto(`${pathToFileURL(join(folder, 'page.html'))}`);
});

afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

it.each(Object.values(KINDS))(
  '$tag hints from a worker in a page opened from disk',
  async ({ tag }) => {
    expect(await takeHint(page, tag)).toEqual({ moved: true, inWorker: true });
  },
);

it('plays to the end by keyboard, with no file but the page and the script', async () => {
  await typeSolution(page);
  expect(await page.$eval('hex-puzzle', (hex) => hex.solved)).toBe(true);
  const files = requests.filter((url) => !/^(blob|data):/.test(url));
  expect(files.map((url) => url.split('/').at(-1))).toEqual(['page.html', SCRIPT]);
});
