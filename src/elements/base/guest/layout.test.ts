import { expect } from 'chai';
import { sendMouse } from '@web/test-runner-commands';
import {
  button,
  centre,
  choose,
  click,
  find,
  mount,
  press,
  until,
} from '../../../../test/support/elements.js';
import { FIRST_MOVES } from '../../../../test/support/first-moves.js';
import {
  addStyles,
  expectLook,
  cellOf,
  lookOf,
  playByPointer,
  settled,
} from '../../../../test/support/gestures.js';
import { describeEachTag } from '../../../../test/support/tags.js';

const HEAVY_THEME = `
  .fixture, .fixture * {
    line-height: 3; letter-spacing: 4px; word-spacing: 9px; text-transform: uppercase;
    text-align: right; text-indent: 30px; text-shadow: 1px 1px red; white-space: pre;
    font-size: 31px; font-style: italic; font-weight: 900; font-variant: small-caps;
    fill: red; stroke: red; stroke-width: 9px; box-sizing: content-box;
  }
  button, svg, input, p, span, b { margin: 20px !important; padding: 20px !important }`;

const HIDING_PLACES = {
  'a tab': ['<div hidden>', (parent) => (parent.hidden = false)],
  details: ['<details>', (parent) => (parent.open = true)],
  'a dialog': [
    '<dialog style="width:500px;padding:0;border:0;scrollbar-width:none"><button>Close</button>',
    (parent) => parent.showModal(),
  ],
};

/** Runs a step while the pointer holds the piece of the first move over its target. */
async function whileHeld(element, step) {
  await sendMouse({ type: 'move', position: centre(cellOf(element, 'from')) });
  await sendMouse({ type: 'down' });
  await step();
  await sendMouse({ type: 'up' });
}

describeEachTag('in a page’s layout', ({ tag, markup }) => {
  const within = async (parent, attributes = '') =>
    mount(`<div style="width:500px">${parent}${markup(`no-storage ${attributes}`)}`);
  const plainLook = async () => {
    const element = await within('');
    const look = lookOf(await settled(element));
    element.closest('.fixture').remove();
    return look;
  };

  for (const transform of ['translate(90px, 30px) scale(0.6)', 'scale(1.3, 0.8)']) {
    it(`plays under transform: ${transform}`, async () => {
      await playByPointer(
        await within(`<div style="transform:${transform};transform-origin:0 0">`),
      );
    });
  }

  // Before it followed the standard, WebKit gave unzoomed rectangles.
  ('currentCSSZoom' in document.body ? it : it.skip)('plays under CSS zoom', async () => {
    await playByPointer(await within('<div style="zoom:0.7">'));
  });

  if (FIRST_MOVES[tag].from) {
    it('keeps a dragged piece under the pointer in a scaled parent', async () => {
      const element = await settled(await within('<div style="scale:0.5;translate:40px 0">'));
      const [x, y] = centre(cellOf(element, 'from'));
      const [toX, toY] = centre(cellOf(element, 'to'));
      const piece = element.shadowRoot.elementFromPoint(x, y).closest('[part~=piece]');
      const [pieceX, pieceY] = centre(piece);
      const [dx, dy] = centre([(toX - x) * 0.8, (toY - y) * 0.8]);
      const name = piece.parentNode.dataset.piece;
      // A lifted polyomino is drawn anew, above the others.
      const held = () => (name ? find(element, `[data-piece="${name}"]`) : piece);
      await whileHeld(element, async () => {
        await sendMouse({ type: 'move', position: [x + dx, y + dy] });
        await until(() => {
          const [nowX, nowY] = centre(held());
          return Math.hypot(nowX - pieceX - dx, nowY - pieceY - dy) < 3;
        });
      });
    });
  }

  it('hits the right cell after the page has shifted', async () => {
    const element = await within('<div></div>');
    await click(cellOf(await settled(element), 'still'));
    element.previousSibling.style.height = '111px';
    element.parentNode.style.marginLeft = '77px';
    await playByPointer(element);
  });

  for (const [place, [parent, show]] of Object.entries<any>(HIDING_PLACES)) {
    it(`starts hidden in ${place}, and draws itself right when shown`, async () => {
      const look = await plainLook();
      const element = await within(parent);
      show(element.parentNode);
      expectLook(await settled(element), look);
      await playByPointer(element);
    });
  }

  it('obeys its own hidden attribute', async () => {
    const element = await within('', 'hidden');
    expect(element.offsetHeight).to.equal(0);
    element.hidden = false;
    await playByPointer(element);
  });

  for (const [name, styles] of [
    ['a heavy theme', HEAVY_THEME],
    ['a root font size of 10px', 'html { font-size: 10px }'],
  ]) {
    it(`looks the same under ${name}`, async () => {
      const look = await plainLook();
      addStyles(styles);
      const element = await within('');
      expectLook(await settled(element), look);
      await playByPointer(element);
    });
  }

  it('mirrors the controls in a right-to-left page, and never the board', async () => {
    const element = await settled(await within('<div>'));
    const places = () => ({
      cells: ['to', 'still'].map((name) => centre(cellOf(element, name))),
      controls: ['Undo', 'Menu'].map((name) => centre(button(element, name))[0]),
    });
    const before = places();
    element.parentNode.dir = 'rtl';
    await settled(element);
    expect(places().cells).to.deep.equal(before.cells);
    const [middle] = centre(element);
    places().controls.forEach((x, i) =>
      expect(x).to.be.closeTo(2 * middle - before.controls[i], 2),
    );
    await playByPointer(element);
  });

  it('keeps the order of English words in a right-to-left page', async () => {
    const element = await within('<div dir="rtl">');
    await choose(element, 'Help');
    for (const selector of ['#message', '.help p']) {
      const text = await until(() => find(element, selector)?.lastChild);
      const leftOf = (at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().x;
      };
      const stop = text.data.trimEnd().length - 1;
      expect(leftOf(stop), `the full stop of ${selector}`).to.be.above(leftOf(stop - 1));
    }
  });

  it('shows its whole menu from inside a small parent that clips', async () => {
    const element = await within('<div style="height:120px;overflow:hidden;translate:10px">');
    find(element, '.more').focus();
    await press('Enter');
    const menu = await until(() => find(element, '.menu'));
    for (const item of menu.querySelectorAll('button')) {
      item.focus();
      expect(element.shadowRoot.elementFromPoint(...centre(item)) === item).to.equal(true);
    }
  });
});
