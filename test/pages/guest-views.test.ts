import { describe, expect, it, onTestFinished } from 'vitest';
import { markupOf } from '../support/first-moves.js';
import { article, SCRIPT } from '../support/site.js';
import { TAG_NAMES, useVisitor } from '../support/visit.js';

const DARK = `${SCRIPT}<style>html { background: #16181b; color: #eee }</style>`;

const visitor = useVisitor();
const { visit, play, choose, settle } = visitor;
const evaluate = (script) => visitor.page.evaluate(script);
const boxOf = (selector) => evaluate(`part('${selector}').getBoundingClientRect().toJSON()`);

describe.each(TAG_NAMES)('<%s>', (tag) => {
  const markup = markupOf(tag, '/puzzles', 'label="Monday"');

  it('fills the screen from its menu, plays there, and returns to its place', async () => {
    await visitor.page.setViewport({ width: 1100, height: 700 });
    await visit(article(`<div style="width:330px">${markup}</div>`, DARK));
    const before = await boxOf('.board');
    await choose('Full screen');
    await visitor.page.waitForFunction(
      `document.fullscreenElement === tag && tag.offsetWidth === innerWidth`,
    );
    await settle();
    expect((await boxOf('.board')).width).toBeGreaterThan(before.width * 1.2);
    expect((await boxOf('.toolbar')).bottom).toBeLessThanOrEqual(await evaluate('innerHeight'));
    await play();
    await choose('Full screen');
    await visitor.page.waitForFunction(`!document.fullscreenElement && tag.offsetWidth === 330`);
    await settle();
    expect(await boxOf('.board')).toEqual(before);
  });

  it('prints whole, dark on white and without controls, from a dark page with the menu open', async () => {
    const { page } = visitor;
    await visit(article(markup, DARK));
    await play();
    await visitor.openMenu();
    const pdf = Buffer.from(await page.pdf({ format: 'A4' })).toString('latin1');
    expect(pdf.match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
    await page.emulateMediaType('print');
    onTestFinished(() => page.emulateMediaType());
    const shown = (selector) =>
      evaluate(
        `[...tag.shadowRoot.querySelectorAll('${selector}')].some((each) => each.checkVisibility() && !each.closest('.unseen'))`,
      );
    expect([await shown('.board'), await shown('.label'), await shown('button')]).toEqual([
      true,
      true,
      false,
    ]);
    expect(
      await evaluate(
        `(({ color, colorScheme }) => [color, colorScheme])(getComputedStyle(part('.board')))`,
      ),
    ).toEqual(['rgb(0, 0, 0)', 'light']);
  });
});
