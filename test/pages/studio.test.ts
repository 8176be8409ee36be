import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { answerOf, letterCellAt, letterPoints } from '../../src/core/crossword/grid.js';
import { readTpz } from '../../src/core/crossword/read-tpz.js';
import { cellsOf } from '../../src/core/hex/geometry.js';
import { slideOf } from '../../src/core/hex/position.js';
import { blocksOf, STEPS } from '../../src/core/slider/blocks.js';
import { article, launch } from '../support/site.js';
import { buildDemo, openStudio, serveDemo } from '../support/studio.js';

const sample = (name) => resolve('demo/public/puzzles', name);
const PHOTO = sample('slider/harbour.jpg');
const MARKUP = '</script><!-- "&" é';
let site, browser, studio: Awaited<ReturnType<typeof openStudio>>;

vi.setConfig({ testTimeout: 300_000 });

beforeAll(async () => {
  buildDemo();
  site = await serveDemo();
  browser = await launch();
}, 300_000);
afterEach(async () => {
  await studio.context.close();
  rmSync(studio.folder, { recursive: true });
  expect(studio.errors).toEqual([]);
});
afterAll(async () => (await browser.close(), site.close()));

const start = async (width?: number) => (studio = await openStudio(browser, site.url, width));
const reload = async () => (await studio.page.reload(), studio.settled());
const fileText = () => studio.text('#file-text .cm-content');

/** A reader's hands on the puzzle in a frame, which lies at the page's top left corner. */
function readerOf(page, frame) {
  const ask = (script) => frame.evaluate(script);
  const centre = async ([x, y]) => {
    const box = await ask(`tag.cellRect(${x}, ${y}).toJSON()`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  return {
    ask,
    type: (text) => page.keyboard.type(text),
    click: async (cell) => page.mouse.click(...(await centre(cell))),
    async drag(from, to) {
      const [start, end] = [await centre(from), await centre(to)];
      await page.mouse.move(...start);
      await page.mouse.down();
      await page.mouse.move(...end, { steps: 6 });
      await page.mouse.up();
    },
  };
}

/** Solves the downloaded page from disk, and then the embed code in another page. Both offline. */
async function playExports(name: string, solve: (reader: ReturnType<typeof readerOf>) => unknown) {
  const path = await studio.download('Download web page', name);
  const code = await studio.copy('Copy embed code');
  site.routes['/class.html'] = article(code, '<style>body { margin: 0 }</style>');
  for (const url of [pathToFileURL(path).href, `${site.url}/class.html`]) {
    const page = await studio.context.newPage();
    const requests: string[] = [];
    page.on('request', (request) => /^http/.test(request.url()) && requests.push(request.url()));
    page.on('pageerror', (error) => studio.errors.push(`${error}`));
    await page.setViewport({ width: 900, height: 800 });
    await page.goto(url);
    const frame = (await (await page.$('iframe'))?.contentFrame()) ?? page.mainFrame();
    await frame.waitForSelector('main > :defined');
    const reader = readerOf(page, frame);
    await reader.ask(`(window.tag = document.querySelector('main > *')).ready`);
    if (frame !== page.mainFrame()) expect(await reader.ask('origin')).toBe('null');
    expect(await reader.ask('tag.solved')).toBe(false);
    await solve(reader);
    await frame.waitForFunction('tag.solved');
    expect(requests.filter((other) => other !== url)).toEqual([]);
    await page.close();
  }
}

test('makes an arrowword from a spreadsheet, with an edited clue and a prize word', async () => {
  await start();
  await studio.click('Words and clues', 'textbox');
  await studio.paste('Word\tClue\ncat\tIt purrs\ntiger\tStriped hunter\nrat\tRodent\n?\tNo word');
  expect(await studio.settled()).toContain('3 words');
  expect(await studio.text('.problems')).toContain('Line 5');

  await studio.click('Edit clue: It purrs', 'gridcell');
  await studio.fill('Clue for CAT', MARKUP);
  await studio.page.keyboard.press('Enter');
  await studio.fill('Prize word', 'zoo');
  expect(await studio.text('.form')).toContain('The grid has no Z, O');
  await studio.fill('Prize word', 'race');
  await studio.click('Try another grid');
  await studio.fill('Title', `Pets ${MARKUP}`);
  await reload();

  const file = await studio.download('Download file', 'pets-script-é.tpz');
  const grid = readTpz(readFileSync(file, 'utf8'));
  expect(grid.words.map(({ clue }) => clue).sort()).toEqual([MARKUP, 'Rodent', 'Striped hunter']);
  expect(await studio.copy('Copy snippet')).toMatch(
    /<swede-crossword src="pets-script-é.tpz" label="Pets &lt;.*solution-cells="[\d, ]+">This/,
  );
  await playExports('pets-script-é.html', async ({ ask, click, type }) => {
    for (const cell of letterPoints(grid)) {
      await click(cell);
      await type(answerOf(letterCellAt(grid, cell)));
    }
    expect(await ask('[tag.solutionWord, document.title]')).toEqual(['RACE', `Pets ${MARKUP}`]);
  });
});

test('makes a sliding puzzle from a dropped photograph and painted blocks', async () => {
  await start();
  await studio.drop(PHOTO);
  await studio.page.waitForSelector('[aria-label=Start]');
  expect(await studio.settled()).toContain('can be solved in');
  await studio.choose('Across', '4');
  await studio.click('Clear the board');
  expect(await studio.settled()).toContain('Paint a block');
  await studio.stroke('Start', [0, 0], [1, 0]);
  await studio.stroke('Goal', [2, 2]);
  await studio.click('Fixed square', 'radio');
  await studio.stroke('Start', [0, 1]);
  expect(await studio.settled()).toContain('4 moves, and no fewer');
  await studio.click('Until it is stopped', 'radio');
  expect(await reload()).toContain('2 moves, and no fewer');

  const file = readFileSync(await studio.download('Download file', 'sliding-blocks.puzzle'));
  expect(file.toString('latin1')).toContain('**ILBM**\nÿØÿ');
  await playExports('sliding-blocks.html', async ({ ask, drag }) => {
    for (const { block, direction } of (await ask('tag.findSolution()')).moves) {
      const [x, y] = blocksOf((await ask('tag.position')).grid).get(block)![0]!;
      await drag([x, y], [x + STEPS[direction][0], y + STEPS[direction][1]]);
    }
  });
});

test('makes a polyomino puzzle from a painted figure, a chosen piece and one drawn by keyboard', async () => {
  await start();
  await studio.kind('Polyominoes');
  await studio.click('Clear');
  await studio.stroke('Figure', [3, 1], [1, 1], [1, 2], [2, 2]);
  expect(await studio.settled()).toContain('1 way');
  await studio.click('Remove all');
  await studio.click('Add the I tromino');
  expect(await studio.settled()).toBe('This cannot be solved.');
  expect(await studio.text('.problems')).toContain('The pieces have 3 cells, but 5');

  const { keyboard } = studio.page;
  await studio.page.focus('[aria-label="Add the Z pentomino"]');
  await keyboard.press('Tab');
  await keyboard.down('Shift');
  await keyboard.press('ArrowRight');
  await keyboard.up('Shift');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  expect(await studio.settled()).toBe('It can be solved in 1 way.');

  await playExports('polyominoes.html', async ({ ask, drag }) => {
    for (const row of [0, 1])
      await drag((await ask('tag.position')).pieces[row].cells[0], [0, row]);
  });
});

test('makes a hexagon puzzle from a size, a mode and a seed', async () => {
  await start();
  await studio.kind('Hexagons');
  await studio.choose('Size', '2');
  await studio.click('No corners: one space', 'radio');
  await studio.fill('Seed', 'class 4');
  const [, length] = /in (\d+) moves, and no fewer/.exec(await studio.settled())!;
  expect(await studio.copy('Copy snippet')).toContain('size="2" no-corners seed="class 4">');

  await playExports('hexagons.html', async ({ ask, click }) => {
    const { moves } = await ask('tag.findSolution()');
    expect(moves).toHaveLength(+length!);
    for (const { direction } of moves) {
      const position = await ask('tag.position');
      const [from] = slideOf(position, direction)!;
      const { row } = cellsOf(position)[from]!;
      await click([from - cellsOf(position).findIndex((cell) => cell.row === row), row]);
    }
  });
});

test('marks a mistake on its line, and loses nothing that was typed', async () => {
  await start();
  await studio.paste(readFileSync(sample('polyomino/starter.conf'), 'utf8'));
  await studio.click('Text of the puzzle file', 'textbox');
  expect(await studio.settled()).toContain('3 ways');
  await studio.chord('End');
  await studio.page.keyboard.type('; my note\n[Block4]\nPolygon=oops');
  expect(await studio.settled()).toMatch(/^Line \d+/);
  expect(await studio.text('.cm-lintRange-error')).toBe('Polygon=oops');
  expect(await studio.page.$('.ways:disabled')).not.toBeNull();

  await studio.kind('Hexagons');
  await reload();
  await studio.kind('Polyominoes');
  await studio.click('Design');
  await studio.click('Cut the figure for me');
  expect(await studio.settled()).toContain('can be solved');
  await studio.choose('Draft', 'Untitled (as written)');
  await studio.click('Delete');
  await studio.click('Bring it back');
  await studio.settled();
  await studio.page.locator('.problems button').click();
  await studio.page.waitForSelector('.cm-focused .cm-lintRange-error');
  expect(await fileText()).toContain('; my note');
});

test('opens every format, and hands a picture back as it came', async () => {
  await start();
  async function open(path: string, title: string) {
    await studio.pick(path);
    await studio.page.waitForSelector(`.drafts option:checked::-p-text(${title})`);
    return studio.settled();
  }
  const write = (name, content) => {
    writeFileSync(join(studio.folder, name), content);
    return join(studio.folder, name);
  };
  expect(await open(sample('hex/head-start.log'), 'Head start')).not.toContain('Line');
  expect(await open(sample('crossword/numbered.ipuz'), 'Numbered')).toContain('can be solved');
  const jpz = `<crossword-compiler><rectangular-puzzle><crossword><grid width="2" height="1">
    <cell x="1" y="1" solution="H" number="1"/><cell x="2" y="1" solution="I"/></grid>
    <word id="1" x="1-2" y="1"/><clues><title>Across</title><clue word="1" number="1">Hello</clue>
    </clues></crossword></rectangular-puzzle></crossword-compiler>`;
  const zipped = write('zipped.jpz', zipSync({ 'a.xml': Buffer.from(jpz) }));
  expect(await open(zipped, 'Zipped')).toContain('1 word');
  expect(await fileText()).toContain('ipuz.org');
  const list = write('list.csv', Buffer.from('size: How big\nzèbre: Striped', 'latin1'));
  expect(await open(list, 'List')).toContain('2 words');

  await open(sample('slider/klotski.puzzle'), 'Klotski');
  const saved = readFileSync(await studio.download('Download file', 'klotski.puzzle'));
  const pictureOf = (file: Buffer) => file.subarray(file.indexOf('**ILBM**'));
  expect(pictureOf(saved).equals(pictureOf(readFileSync(sample('slider/klotski.puzzle'))))).toBe(
    true,
  );

  await studio.pick(write('login.html', '<!doctype html><title>Sign in</title>'));
  await studio.page.waitForSelector('.notice ::-p-text(This is an HTML page)');
  expect(await fileText()).toContain('PUZZ');
});

test('fits a phone and passes axe, in light and dark', async () => {
  await start(360);
  const { page } = studio;
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8'));
  for (const kind of ['Arrowword', 'Sliding', 'Polyominoes', 'Hexagons']) {
    await studio.kind(kind);
    for (const value of ['light', 'dark']) {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      // The tags have tests of their own.
      const faults = await page.evaluate(`axe.run({ exclude: '.stage' }).then(({ violations }) =>
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ' ' + html)))`);
      expect(faults).toEqual([]);
    }
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  }
});
