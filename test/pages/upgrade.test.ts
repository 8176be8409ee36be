import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { SWITCHES, TEXT_OPTIONS } from '../../src/cdn/options.js';
import { SAMPLES } from '../support/samples.js';
import { article, launch, SCRIPT, serve } from '../support/site.js';

const STANDALONE = '<script src="/cdn/puzzle-elements.standalone.js"></script>';
const CROSSWORD = SAMPLES['swede-crossword'];

let site, browser, page;

beforeAll(async () => {
  [site, browser] = await Promise.all([serve(), launch()]);
  page = await browser.newPage();
});

afterAll(async () => {
  await browser.close();
  site.close();
});

async function visit(body, head = SCRIPT) {
  const record = `<script>events = []; for (const type of ['puzzle-load', 'puzzle-error'])
    addEventListener(type, ({ detail }) => events.push(detail.code ?? 'load'))</script>`;
  site.routes['/'] = article(body, record + head);
  site.requests.length = 0;
  await page.goto(site.url);
}

async function outcomes(count) {
  await page.waitForFunction(`events.length >= ${count}`);
  return page.evaluate('events.sort()');
}

const tags = () => page.$$eval('body > div > *', (all) => all.map((tag) => tag.localName));
const attributes = () =>
  page.$eval('div > *', (tag) =>
    Object.fromEntries([...tag.attributes].map(({ name, value }) => [name, value])),
  );
const everyKind = Object.values(SAMPLES)
  .map((src) => `<div data-puzzle-src="${src}"><a href="${src}">Fallback</a></div>`)
  .join('');

describe.each([
  ['the loader', SCRIPT],
  ['the standalone script', STANDALONE],
  ['both scripts at once', SCRIPT + STANDALONE],
])('with %s', (_, head) => {
  it('gives each file its tag, and takes divs that come later', async () => {
    await visit(everyKind, head);
    expect(await outcomes(4)).toEqual(Array(4).fill('load'));
    await page.evaluate(
      `document.body.insertAdjacentHTML('beforeend', '<div data-puzzle="hex"></div><div data-puzzle="slider"></div>')`,
    );
    expect(await outcomes(6)).toEqual(Array(6).fill('load'));
    expect(await tags()).toEqual([...Object.keys(SAMPLES), 'hex-puzzle', 'puzz-slider']);
    expect(await page.$$('div > * > a')).toHaveLength(4);
  });

  it('reads an inline puzzle', async () => {
    const text = readFileSync(`demo/public${CROSSWORD}`, 'utf8');
    await visit(`<div data-puzzle><pre>${text}</pre></div>`, head);
    expect(await outcomes(1)).toEqual(['load']);
    expect(await tags()).toEqual(['swede-crossword']);
  });
});

it('allows exactly the attributes that the tags have', async () => {
  await visit('', STANDALONE);
  const observed = await page.evaluate(
    (names) => names.flatMap((name) => (customElements.get(name) as any).observedAttributes),
    Object.keys(SAMPLES),
  );
  expect(new Set([...TEXT_OPTIONS, ...SWITCHES])).toEqual(new Set(observed));
});

it('copies those and nothing else', async () => {
  await visit(`<div id="own" data-puzzle="hex" data-size="2" data-label="<b>Hi</b>" data-no-hints
    data-readonly="false" data-onclick="clicked = 1" data-style="position:fixed" data-id="x"
    data-class="x" data-is="x" data-slot="x" data-src="/other" data-source="x"></div>`);
  await outcomes(1);
  expect(await attributes()).toEqual({ size: '2', label: '<b>Hi</b>', 'no-hints': '' });
  expect(await page.$('#own > hex-puzzle')).not.toBeNull();
});

it('leaves alone what is not ours, and what is being edited', async () => {
  await visit(`<div data-puzzle="script">a</div><div data-puzzle="constructor"></div>
    <div data-puzzle="17"><pre>b</pre></div><div data-puzzle></div><button data-puzzle="hex"></button>
    <section contenteditable><div data-puzzle="hex"></div></section><p><div data-puzzle="slider"></div>`);
  expect(await outcomes(1)).toEqual(['load']);
  expect(await tags()).toEqual(['pre', 'puzz-slider']);
  expect(await page.$('hex-puzzle')).toBeNull();
});

it('refuses the addresses that a CMS strips from links', async () => {
  await visit(`<div data-puzzle-src="javascript:void 0"></div>
    <div data-puzzle-src="{date}:,x" data-date="data"></div>
    <div data-puzzle="slider" data-image=" data:image/svg+xml,x"></div>`);
  expect(await outcomes(3)).toEqual(Array(3).fill('network'));
  expect(await tags()).toEqual([]);
});

it('says why a file does not load', async () => {
  await visit('<div data-puzzle-src="/missing"></div><div data-puzzle-src="/"></div>');
  expect(await outcomes(2)).toEqual(['format', 'http']);
});

it('is not misled by a title that looks like another kind', async () => {
  site.routes['/titled'] = `Size: 5\n${readFileSync(`demo/public${CROSSWORD}`)}`;
  await visit('<div data-puzzle-src="/titled"></div>');
  expect(await outcomes(1)).toEqual(['load']);
  expect(await tags()).toEqual(['swede-crossword']);
  expect(await page.$('hex-puzzle')).toBeNull();
});

it('runs the standalone script in a page of any encoding', () => {
  expect(readFileSync('dist/cdn/puzzle-elements.standalone.js').some((byte) => byte > 127)).toBe(
    false,
  );
});

it('opens a save of ours, by its date', async () => {
  await visit('<div data-puzzle="hex" data-no-storage></div>');
  await outcomes(1);
  site.routes['/2031-02-03'] = await page.$eval('hex-puzzle', (tag) => tag.save());
  await visit('<div data-puzzle-src="/{date}" data-date="2031-02-03"></div>');
  expect(await outcomes(1)).toEqual(['load']);
  expect(await tags()).toEqual(['hex-puzzle']);
});

it('asks for a lazy file only when the reader nears it', async () => {
  await visit(`<div data-puzzle="hex" style="height: 9000px"></div>
    <div data-puzzle-src="${CROSSWORD}" data-loading="lazy">Soon</div>`);
  await outcomes(1);
  expect(site.requests).not.toContain(CROSSWORD);
  await page.evaluate('scrollTo(0, 9000)');
  expect(await outcomes(2)).toEqual(['load', 'load']);
});

it('costs a page without such a div no request', async () => {
  await visit('<hex-puzzle></hex-puzzle>');
  await outcomes(1);
  expect(site.requests.join()).not.toContain('upgrade');
});
