import { expect } from 'chai';
import { SAMPLES, until } from '../../../../test/support/elements.js';
import { expectLook, lookOf, playByPointer, settled } from '../../../../test/support/gestures.js';
import { describeEachTag } from '../../../../test/support/tags.js';

const OWN_FILES = `default-src 'none'; script-src ${origin}; connect-src ${origin}; img-src ${origin}`;

/** A tag in a frame with a policy of its own. The frame covers the page, so points are the same in both. */
async function under(policy, markup) {
  const frame = document.createElement('iframe');
  frame.className = 'fixture';
  frame.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;border:0';
  frame.srcdoc = `<!doctype html><html lang="en">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <script type="module" src="/dist/cdn/puzzle-elements.js"></script>
    <body>${markup}`;
  document.body.append(frame);
  const violations: string[] = [];
  const element = await until(() => {
    const tag: any = frame.contentDocument?.body?.firstElementChild;
    return tag?.ready && tag;
  });
  frame.contentWindow!.addEventListener('securitypolicyviolation', (event) =>
    violations.push(event.effectiveDirective),
  );
  await element.ready;
  return { element: await settled(element), violations };
}

// Each engine refuses a worker in its own way.
describeEachTag('under a Content Security Policy', ({ markup }) => {
  it('looks the same, plays and hints where workers are allowed', async () => {
    const look = lookOf((await under('', markup('no-storage'))).element);
    const { element, violations } = await under(`${OWN_FILES}; worker-src blob:`, markup());
    expectLook(element, look);
    await playByPointer(element);
    expect(await element.hint()).not.to.equal(null);
    expect(violations).to.deep.equal([]);
  });

  it('hints where workers are refused', async () => {
    const { element } = await under(OWN_FILES, markup());
    expect(await element.hint()).not.to.equal(null);
  });
});

describe('<puzz-slider> under a Content Security Policy', () => {
  const painted = (element) =>
    [...element.shadowRoot.querySelectorAll('canvas')]
      .filter(({ width }) => width)
      .map((canvas) => canvas.toDataURL());

  for (const picture of [
    `src="${SAMPLES}/slider/koi.puzzle"`,
    `image="${SAMPLES}/slider/harbour.jpg" seed="1"`,
  ]) {
    it(`draws the picture of ${picture}`, async () => {
      const markup = `<puzz-slider ${picture}></puzz-slider>`;
      const free = painted((await under('', markup)).element);
      const { element, violations } = await under(OWN_FILES, markup);
      expect(free).not.to.deep.equal([]);
      expect(painted(element).join() === free.join()).to.equal(true);
      expect(violations).to.deep.equal([]);
    });
  }
});
