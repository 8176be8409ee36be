// For whole-page tests that run for all four tags. The page's tag is `tag`, its parts `part(…)`.
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { FIRST_MOVES } from './first-moves.js';
import { launch, serve } from './site.js';

export const TAG_NAMES = Object.keys(FIRST_MOVES);

/** A site and a page, whose uncaught errors fail the test. */
export function useVisitor() {
  let browser;
  const errors: string[] = [];
  const visitor = {
    site: undefined as any,
    page: undefined as any,

    async visit(html, headers = {}) {
      const { site, page } = visitor;
      site.routes['/'] = (_, response) =>
        response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(html);
      await page.goto(site.url);
      await page.evaluate(`{
        window.tag = document.querySelector('${TAG_NAMES}');
        window.part = (selector) => tag.shadowRoot.querySelector(selector);
        customElements.whenDefined(tag.localName).then(() => tag.ready);
      }`);
      await visitor.settle();
    },

    /** Waits until the tag has drawn itself for the room that it has. */
    settle: () =>
      visitor.page.evaluate(`(async () => {
        for (let still = 0, last; still < 3; ) {
          await new Promise(requestAnimationFrame);
          const size = tag.offsetWidth + ' ' + part('.frame').offsetHeight;
          still = size === last && !tag.shadowRoot.getAnimations().length ? still + 1 : 0;
          last = size;
        }
      })()`),

    /** Makes the tag's first move with the mouse. */
    async play() {
      const { page } = visitor;
      const { from, to, letter, move } = FIRST_MOVES[await page.evaluate('tag.localName')];
      const middleOf = (cell) =>
        page.evaluate(
          `(({ x, y, width, height }) => [x + width / 2, y + height / 2])(tag.cellRect(${cell}))`,
        );
      const [start, end] = [await middleOf(from ?? to), await middleOf(to)];
      await page.mouse.move(...start);
      await page.mouse.down();
      await page.mouse.move(...end, { steps: 3 });
      await page.mouse.up();
      if (letter) await page.keyboard.press(letter);
      await page.waitForFunction('tag.moves.length');
      expect(await page.evaluate('tag.moves')).toEqual([move]);
    },

    async openMenu() {
      await (await visitor.page.evaluateHandle(`part('.more')`)).click();
      await visitor.page.waitForFunction(`part('.menu')`);
    },

    async choose(item) {
      await visitor.openMenu();
      const found = await visitor.page.evaluateHandle(
        `[...tag.shadowRoot.querySelectorAll('.menu button')].find((each) => each.textContent.trim() === '${item}')`,
      );
      await found.click();
    },
  };

  beforeAll(async () => {
    [visitor.site, browser] = await Promise.all([serve(), launch()]);
    visitor.page = await browser.newPage();
    visitor.page.setDefaultTimeout(60_000);
    visitor.page.on('pageerror', (error) => errors.push(error.message));
  });
  afterEach(async () => {
    // Else the tag would store its game as the page goes.
    await visitor.page.evaluate(
      'window.tag && (tag.noStorage = true, tag.remove(), localStorage.clear())',
    );
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => (await browser.close(), visitor.site.close()));
  return visitor;
}
