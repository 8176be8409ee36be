import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { readTpz } from '../../src/core/crossword/read-tpz.js';
import { largeGrid, SMALL } from '../../src/core/crossword/testing/samples.js';
import { CORPUS, corpusJson, describeCorpus } from '../support/corpus.js';
import { article, launch, serve } from '../support/site.js';

const PHONE = { width: 320, height: 568, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
const ARENSUS = '/corpus/crossword/arensus.tpz';
const file = (text) => (_, response) => response.end(text);
let site, browser, context, page;

beforeAll(async () => {
  site = await serve({
    '/large.tpz': file(largeGrid()),
    '/tall.tpz': file(largeGrid(10, 40)),
    '/small.tpz': file(SMALL),
    '/far.tpz': file('Monday\n30,30\n25,28/EE/OLÉ=Cheer'),
  });
  browser = await launch();
});
afterEach(() => context.close());
afterAll(async () => (await browser.close(), site.close()));

const loaded = () =>
  page.evaluate(`customElements.whenDefined('swede-crossword').then(() => {
    window.tag = document.querySelector('swede-crossword');
    window.part = (selector) => tag.shadowRoot.querySelector(selector);
    window.solves = 0;
    tag.addEventListener('puzzle-solve', () => solves++);
    return tag.ready;
  })`);

async function visit(src, viewport: any = { width: 900, height: 800 }, before = '') {
  site.routes['/'] = article(`${before}<swede-crossword src="${src}"></swede-crossword>`);
  context = await browser.createBrowserContext();
  page = await context.newPage();
  await page.setViewport(viewport);
  await page.goto(site.url);
  await loaded();
}

const settle = () =>
  page.evaluate(
    '(async () => { for (let i = 0; i < 8; i++) await new Promise(requestAnimationFrame); })()',
  );

const middleOf = (rect): Promise<[number, number]> =>
  page.evaluate(`(({ x, y, width, height }) => [x + width / 2, y + height / 2])(${rect})`);

/** The lines of clues that are not wholly inside one cell. */
const strayLines = () =>
  page.evaluate(`(() => {
    const unit = tag.cellRect(0, 0);
    const lines = [...tag.shadowRoot.querySelectorAll('.clue')];
    if (!lines.length) throw new Error('No clues are drawn.');
    return lines.filter((line) => {
      const box = line.getBoundingClientRect();
      const [x, y] = [line.getAttribute('x'), line.getAttribute('y')].map((at) => Math.floor(at / 100));
      const cell = tag.cellRect(x, y);
      return tag.position.letters[y][x] !== null || box.left < cell.left - 0.5 || box.right > cell.right + 0.5
        || box.top < cell.top - 0.5 || box.bottom > cell.bottom + 0.5;
    }).map((line) => line.textContent);
  })()`);

async function expectCluesToFit(src) {
  await visit(src);
  for (let width = 320; width <= 1200; width += 110) {
    await page.setViewport({ width, height: 800 });
    await settle();
    expect(await strayLines(), `at ${width} px`).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
  }
}

/** Which of the active cell, the clue and the next-word button cannot be seen. */
const outOfSight = () =>
  page.evaluate(`['input', '.current', '[aria-label="Next word"]'].filter((selector) => {
    const { left, right, top, bottom } = part(selector).getBoundingClientRect();
    const { offsetTop, width, height } = visualViewport;
    const cover = selector === 'input' ? '.board' : '.bar';
    return left < 0 || right > width || top < offsetTop - 1 || bottom > offsetTop + height + 1
      || [[left + 6, top + 6], [right - 6, bottom - 6]].some((at) => !tag.shadowRoot.elementFromPoint(...at)?.closest(cover));
  })`);

/** The code that keeps them in sight is fetched on the first focus, and brings this style. */
const sightLoaded = () =>
  page.waitForFunction(`tag.shadowRoot.adoptedStyleSheets.some((sheet) =>
    [...sheet.cssRules].some((rule) => rule.cssText.includes('afloat')))`);

async function printedPages() {
  const pdf = Buffer.from(await page.pdf({ format: 'A4' })).toString('latin1');
  return pdf.match(/\/Type\s*\/Page\b/g)!.length;
}

test('no long German clue of a 24×15 grid leaves its cell, from 320 to 1200 px', () =>
  expectCluesToFit('/large.tpz'));

test('clues are fitted again when a web font arrives', async () => {
  await visit('/small.tpz', undefined, '<style>body { font-family: Late, serif }</style>');
  const widths = () =>
    page.evaluate(
      `[...tag.shadowRoot.querySelectorAll('.clue')].map((line) => line.getAttribute('textLength'))`,
    );
  const before = await widths();
  const arrived = await page.evaluate(`(() => {
    const font = new FontFace('Late', ['DejaVu Sans', 'Liberation Sans', 'Verdana', 'Arial'].map((name) => 'local("' + name + '")').join(), { sizeAdjust: '110%' });
    document.fonts.add(font);
    return font.load().then(() => document.fonts.ready).then(() => font.status);
  })()`);
  await settle();
  expect(arrived).toBe('loaded');
  expect(await widths()).not.toEqual(before);
  expect(await strayLines()).toEqual([]);
});

test.each(['/large.tpz', '/tall.tpz'])(
  '%s zooms on a phone, and keeps cell and clue above the keyboard',
  async (src) => {
    await visit(src, PHONE, '<div style="height: 200px"></div>');
    expect(await page.evaluate('tag.cellRect(0, 0).width')).toBeGreaterThan(44);
    await page.touchscreen.tap(...(await middleOf('tag.cellRect(1, 4)')));
    await sightLoaded();
    await page.setViewport({ ...PHONE, height: 270 });
    await settle();
    expect(await outOfSight()).toEqual([]);
    for (const key of ['ArrowDown', 'ArrowRight', 'Enter', 'ArrowUp', 'ArrowLeft']) {
      for (let i = 0; i < 9; i++) {
        await page.keyboard.press(key);
        expect(await outOfSight(), `${key} ${i}`).toEqual([]);
      }
    }
  },
);

test.each(['/large.tpz', '/tall.tpz'])(
  '%s comes into sight when the keyboard opens before the code for that arrives',
  async (src) => {
    await visit(src, PHONE, '<div style="height: 200px"></div>');
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.setRequestInterception(true);
    page.on('request', (request) => held.then(() => request.continue()));
    await page.touchscreen.tap(...(await middleOf('tag.cellRect(1, 4)')));
    await page.setViewport({ ...PHONE, height: 270 });
    await settle();
    expect(await outOfSight()).not.toEqual([]);
    release();
    await sightLoaded();
    await settle();
    expect(await outOfSight()).toEqual([]);
  },
);

test('the cell stays in sight when the layout is still settling as that code arrives', async () => {
  await visit('/large.tpz', PHONE, '<style>* { overflow-anchor: none }</style><div></div>');
  // That code starts by listening to the viewport; two frames later the tag moves.
  await page.evaluate(`visualViewport.addEventListener = () => requestAnimationFrame(() =>
    requestAnimationFrame(() => (tag.previousElementSibling.style.height = '900px')))`);
  await page.touchscreen.tap(...(await middleOf('tag.cellRect(1, 4)')));
  await page.waitForFunction('tag.offsetTop > 900');
  await settle();
  expect(await outOfSight()).toEqual([]);
});

test('title, zoom and letter buttons are in the first picture, and the focus brings the first word into view', async () => {
  await visit('/far.tpz', PHONE);
  expect(
    await page.evaluate(`['.label', '.keys'].map((name) => part(name).textContent.trim())`),
  ).toEqual(['Monday', 'É']);
  expect(await page.evaluate('tag.cellRect(0, 0).width')).toBeGreaterThan(44);
  await page.keyboard.press('Tab');
  await page.waitForFunction(`part('.view').scrollLeft`);
  await settle();
  expect(await outOfSight()).toEqual([]);
});

test('the clue stays in sight where the keyboard shrinks only the visual viewport', async () => {
  await visit('/large.tpz', PHONE, '<div style="height: 200px"></div>');
  await page.evaluate('document.body.style.paddingBottom = "400px"');
  await page.touchscreen.tap(...(await middleOf('tag.cellRect(1, 4)')));
  await sightLoaded();
  await settle();
  await page.evaluate(`Object.defineProperty(visualViewport, 'height', { value: 270 });
    visualViewport.dispatchEvent(new Event('resize'))`);
  await settle();
  for (let i = 0; i < 9; i++) {
    expect(await outOfSight()).toEqual([]);
    await page.keyboard.press('ArrowDown');
  }
});

test('neither zooming nor a change of clue changes the height', async () => {
  await visit('/large.tpz', PHONE);
  const heights = new Set([await page.evaluate('tag.offsetHeight')]);
  for (const name of [...Array(12).fill('Next word'), 'Zoom', 'Zoom']) {
    await page.touchscreen.tap(
      ...(await middleOf(`part('[aria-label="${name}"]').getBoundingClientRect()`)),
    );
    await settle();
    heights.add(await page.evaluate('tag.offsetHeight'));
  }
  expect(heights.size).toBe(1);
});

test.each(['/tall.tpz', '/large.tpz'])(
  '%s prints whole on one page, also from a zoomed view',
  async (src) => {
    await visit(src, PHONE);
    expect(await printedPages()).toBe(1);
    await page.emulateMediaType('print');
    expect(
      await page.evaluate(
        `part('.board').offsetWidth <= tag.offsetWidth && !part('.bar').offsetHeight`,
      ),
    ).toBe(true);
  },
);

describeCorpus('real crosswords', () => {
  /** The answers of arensus.tpz, in the order of its words. */
  function entries() {
    const { words, cells }: any = readTpz(readFileSync(`${CORPUS}crossword/arensus.tpz`, 'utf8'));
    return words.map((word) => ({
      ...word,
      answer: word.cells
        .map(([x, y]) => cells[y][x].solution)
        .join('')
        .toLowerCase(),
    }));
  }

  test('no clue of arensus.tpz leaves its cell, from 320 to 1200 px', () =>
    expectCluesToFit(ARENSUS));

  test('arensus.tpz is solved by keyboard, across a reload, and stays solved', async () => {
    await visit(ARENSUS);
    for (const [i, { answer }] of entries().entries()) {
      if (i === 18) {
        const position = await page.evaluate('tag.position');
        await page.reload();
        await loaded();
        expect(await page.evaluate('tag.position')).toEqual(position);
        for (let tabs = 0; tabs < i; tabs++) await page.keyboard.press('Tab');
      }
      if (await page.evaluate('tag.solved')) break;
      await page.keyboard.press('Tab');
      await page.keyboard.type(answer);
    }
    expect(await page.evaluate('[tag.solved, tag.assisted, solves]')).toEqual([true, false, 1]);
    await page.reload();
    await loaded();
    expect(await page.evaluate('[tag.solved, solves]')).toEqual([true, 0]);
  });

  test('arensus.tpz is solved on a phone, by taps and a composing keyboard', async () => {
    await visit(ARENSUS, PHONE);
    const session = await page.createCDPSession();
    await page.touchscreen.tap(...(await middleOf('tag.cellRect(0, 0)')));
    await page.setViewport({ ...PHONE, height: 270 });
    await settle();
    for (let turn = 0; turn < 37 && !(await page.evaluate('tag.solved')); turn++) {
      const shown = await page.evaluate(`part('.current bdi').textContent`);
      const { answer } = entries().find(({ clue }) => clue === shown);
      for (let end = 1; end <= answer.length; end++) {
        await session.send('Input.imeSetComposition', {
          text: answer.slice(0, end),
          selectionStart: end,
          selectionEnd: end,
        });
      }
      expect(await outOfSight(), shown).toEqual([]);
      await page.touchscreen.tap(
        ...(await middleOf(`part('[aria-label="Next word"]').getBoundingClientRect()`)),
      );
      await settle();
    }
    expect(await page.evaluate('[tag.solved, solves]')).toEqual([true, 1]);
  });

  test('every file is drawn, prints on one page and can be revealed', async () => {
    await visit(ARENSUS);
    for (const [name, { solution }] of Object.entries<any>(corpusJson('crossword/expected.json'))) {
      // An acrostic, which is refused.
      if (name === 'nexus-DupeThereItIs.jpz') continue;
      await page.evaluate(`tag.src = '/corpus/crossword/${name}'; tag.ready`);
      expect(await printedPages(), name).toBe(1);
      await page.evaluate(`tag.reveal('all'); tag.updateComplete`);
      const known = !solution.join('').includes('?');
      const drawn = await page.evaluate(
        `[tag.solved, tag.shadowRoot.querySelectorAll('.letter').length]`,
      );
      expect(drawn, name).toEqual([known, [...solution.join('').replace(/[#?]/g, '')].length]);
    }
  });
});
