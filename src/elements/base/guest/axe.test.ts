import 'axe-core/axe.min.js';
import { expect } from 'chai';
import {
  add,
  button,
  choose,
  click,
  devTools,
  find,
  isChromium,
  itInChromium,
  press,
  until,
} from '../../../../test/support/elements.js';
import { addStyles, playByPointer, settled } from '../../../../test/support/gestures.js';
import { describeEachTag, playAll } from '../../../../test/support/tags.js';

const forceColours = (value) =>
  devTools('Emulation.setEmulatedMedia', { features: [{ name: 'forced-colors', value }] });

const THEMES = [
  [it, 'light', () => addStyles('html { background: #fff; color: #222 }')],
  [it, 'dark', () => addStyles('html { background: #181a1d; color: #e6e6e6 }')],
  [itInChromium, 'forced colours', () => forceColours('active')],
] as const;

afterEach(() => isChromium && forceColours(''));

async function violationsIn(element) {
  // The rule for the size of targets, from WCAG 2.2, is off by default.
  const options = { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] };
  const { violations } = await (window as any).axe.run(await settled(element), options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

describeEachTag('under axe-core', ({ tag, markup, open, solution }) => {
  for (const [test, theme, apply] of THEMES) {
    test(`has no violation in any state, ${theme}`, async function () {
      this.timeout(300_000);
      await apply();
      const found: string[] = [];
      const check = async (state, element) =>
        found.push(...(await violationsIn(element)).map((text) => `${state}: ${text}`));
      const checkOnce = async (state, element) => {
        await check(state, element);
        element.closest('.fixture').remove();
      };

      const lazy = markup('loading="lazy"', 'Loading');
      await checkOnce('loading', await add(`<div style="padding-top:9000px">${lazy}</div>`));
      const broken = await add(`<${tag}></${tag}>`, { source: 'No puzzle' });
      await broken.ready.catch(() => {});
      await checkOnce('error', broken);
      await checkOnce('readonly', await open('readonly'));

      const element = await open('no-storage label="Monday"', '<p slot="solved">Well done</p>');
      await playByPointer(element);
      await check('playing', element);
      await element.hint();
      await check('hint', element);

      await choose(element, 'Pause');
      await check('paused', element);
      element.paused = false;

      await click(find(element, '.more'));
      await until(() => find(element, '.menu'));
      await check('menu', element);
      await press('End', 'Enter');
      await until(() => find(element, '.help'));
      await check('help', element);
      await press('Escape');

      element.reset();
      const playback = element.solve();
      (await until(() => button(element, 'Step'))).click();
      await check('playback', element);
      button(element, 'Stop').click();
      await playback;

      element.reset();
      playAll(element, solution);
      await check('solved', element);
      expect(found.join('\n')).to.equal('');
    });
  }
});
