import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { SAMPLES } from '../support/samples.js';
import { article, launch, serve } from '../support/site.js';

const CROSSWORD = SAMPLES['swede-crossword'];
const PICTURE = '/puzzles/slider/harbour.jpg';

/** `site` holds embed.html, `host` frames it, and `other` must never hear from it. */
let site, host, other, browser, page;

beforeAll(async () => {
  [site, host, other, browser] = await Promise.all([serve(), serve(), serve(), launch()]);
  page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 1000 });
});

afterAll(async () => {
  await browser.close();
  for (const server of [site, host, other]) server.close();
});

async function embed(parameters, { height = 900, from = host } = {}) {
  from.routes['/'] = article(
    `<iframe id="frame" width="600" height="${height}" style="border: 0"
      src="${site.url}/cdn/embed.html?${new URLSearchParams(parameters)}"></iframe>`,
    `<script>messages = []; addEventListener('message', ({ data }) => messages.push(data))</script>`,
  );
  await page.goto(from.url);
  return (await page.$('iframe')).contentFrame();
}

const all = (type) => `messages.filter(({ type }) => type === '${type}')`;
const first = async (type) => (await page.waitForFunction(`${all(type)}[0]`)).jsonValue();
const settle = (frame) =>
  frame.evaluate(async () => {
    for (let i = 0; i < 8; i++) await new Promise(requestAnimationFrame);
  });
const heights = () => page.evaluate(`${all('puzzle-height')}.map(({ detail }) => detail.height)`);
const contentHeight = (frame) =>
  frame.$eval('main', (main) => Math.ceil(main.getBoundingClientRect().height));

it.each(Object.entries(SAMPLES))(
  'fits %s into its frame, and posts a height that depends on the width alone',
  async (tag, src) => {
    const frame = await embed({ src }, { height: 400 });
    await first('puzzle-load');
    await settle(frame);
    expect(await frame.$(tag)).not.toBeNull();
    expect(await contentHeight(frame)).toBeLessThanOrEqual(400);
    const posted = await heights();
    const wanted = posted.at(-1);
    for (const height of [150, 990, wanted]) {
      await page.evaluate(`frame.height = ${height}`);
      await frame.waitForFunction(`innerHeight === ${height}`);
      await settle(frame);
    }
    expect(await heights()).toEqual(posted);
    expect(await contentHeight(frame)).toBe(wanted);

    await page.evaluate('frame.width = 300');
    await page.waitForFunction(`${all('puzzle-height')}.at(-1).detail.height !== ${wanted}`);
  },
);

it('takes the listed options and no others, and posts the events', async () => {
  const frame = await embed({
    src: CROSSWORD,
    label: '<i>Prize</i>',
    'no-hints': '',
    'no-storage': '1',
    readonly: 'false',
    lang: 'sv',
    onclick: 'clicked = 1',
    style: 'display:none',
  });
  await first('puzzle-load');
  expect(await frame.$eval('swede-crossword', (tag) => tag.getAttributeNames().sort())).toEqual([
    'label',
    'no-hints',
    'no-storage',
    'src',
  ]);
  expect(await frame.evaluate('[document.title, document.documentElement.lang]')).toEqual([
    '<i>Prize</i>',
    'sv',
  ]);
  await frame.$eval('swede-crossword', (tag) => tag.reveal('all'));
  await first('puzzle-fill');
  expect(await first('puzzle-solve')).toMatchObject({
    source: 'puzzle-elements',
    detail: { assisted: true },
  });
});

it('plays and solves under a strict policy', async () => {
  site.routes['/cdn/embed.html'] = (_, response) =>
    response
      .setHeader('content-type', 'text/html')
      .setHeader(
        'content-security-policy',
        "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
      )
      .end(readFileSync('dist/cdn/embed.html'));
  const frame = await embed({ puzzle: 'slider', image: PICTURE, size: '3', seed: 'a' });
  await first('puzzle-load');
  delete site.routes['/cdn/embed.html'];
  expect((await frame.$eval('puzz-slider', (tag) => tag.findSolution())).status).toBe('solved');
});

it('loads nothing from another origin, however the address is written', async () => {
  const { host: there } = new URL(other.url);
  const { host: here } = new URL(site.url);
  site.routes['/redirect'] = (_, response) =>
    response.writeHead(302, { location: `${other.url}${PICTURE}` }).end();
  const addresses = [
    `${other.url}/x`,
    `//${there}/x`,
    `\\\\${there}\\x`,
    `/\\${there}/x`,
    ` /\t/${there}/x`,
    `http://${here}@${there}/x`,
    `/{date}/x`,
    'data:,5,5',
    `blob:${site.url}/1`,
    '/redirect',
  ];
  for (const name of ['src', 'image']) {
    for (const address of addresses) {
      await embed({ [name]: address, date: address.includes('{') ? `/${there}` : '' });
      expect((await first('puzzle-error')).detail.code, `${name}=${address}`).toBe('network');
    }
  }
  expect(other.requests).toEqual([]);
});

it('quotes a refused file only to a parent of its own origin', async () => {
  site.routes['/private'] = '5,5\nsecret';
  const frame = await embed({ src: '/private' });
  const { detail } = await first('puzzle-error');
  const { code, message } = await frame.$eval('swede-crossword', ({ error }) => ({
    code: error.code,
    message: error.message,
  }));
  expect(detail.code).toBe(code);
  expect(detail.message).not.toBe(message);
  await embed({ src: '/private' }, { from: site });
  expect((await first('puzzle-error')).detail.message).toBe(message);
});

it('says what is missing without parameters', async () => {
  const frame = await embed({});
  expect((await first('puzzle-error')).detail.code).toBe('format');
  expect(await frame.$eval('[role=alert]', (alert) => alert.textContent)).toContain('?src=');
  await first('puzzle-height');
});
