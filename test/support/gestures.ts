// Real input that makes the one move of first-moves.ts, in whichever tag.
import { expect } from 'chai';
import { click, drag, find, frame, press, until } from './elements.js';
import { FIRST_MOVES } from './first-moves.js';

const firstMove = (element) => FIRST_MOVES[element.localName];

/** The rectangle of the cell `from`, `to` or `still`. */
export const cellOf = (element, name) => element.cellRect(...firstMove(element)[name]);

/** The board's one tab stop. */
export const boardOf = (element) => find(element, '.stage :is([tabindex="0"], input)');

/** Waits until a tag has drawn itself for the room that it has, and nothing in it moves. */
export async function settled(element) {
  // A new size takes a frame each to be observed, reported and drawn.
  let still = 0;
  let last = '';
  await until(async () => {
    await frame();
    const size = `${element.offsetWidth} ${element.offsetHeight}`;
    still = size === last && !element.shadowRoot.getAnimations().length ? still + 1 : 0;
    last = size;
    return still > 2;
  });
  return element;
}

async function expectFirstMove(element) {
  await until(() => element.moves.length, 'a move');
  expect(element.moves).to.deep.equal([firstMove(element).move]);
}

async function playBy(element, gesture) {
  const { from, letter } = firstMove(await settled(element));
  await gesture(...(from ? ['from', 'to'] : ['to']).map((name) => cellOf(element, name)));
  if (letter) await press(letter);
  await expectFirstMove(element);
}

/** `pointer` takes one target for a tap, and two for a drag. */
export const playByPointer = (element, pointer: any = (a, b) => (b ? drag(a, b) : click(a))) =>
  playBy(element, pointer);

export const playByTaps = (element, tap: any = click) =>
  playBy(element, async (...cells) => {
    for (const cell of cells) await tap(cell);
  });

export async function playByKeys(element) {
  await press(...firstMove(element).keys);
  await expectFirstMove(element);
}

const TYPE = [
  'color',
  'font',
  'letterSpacing',
  'wordSpacing',
  'textTransform',
  'textShadow',
  'textIndent',
  'textAlign',
  'whiteSpace',
  'fill',
  'stroke',
  'strokeWidth',
];

/** The place, size and type of everything in a tag, to tell whether two look the same. */
export function lookOf(element) {
  const origin = find(element, '.frame').getBoundingClientRect();
  return [...element.shadowRoot.querySelectorAll('.frame, .frame *')]
    .filter((node) => node.checkVisibility() && !node.closest('.unseen'))
    .map((node) => {
      // Firefox's first box for a span with a ::first-line is too wide, so its text is measured.
      const text = node.ownerDocument.createRange();
      text.selectNodeContents(node);
      const { x, y, width, height } = (
        node.localName === 'span' ? text : node
      ).getBoundingClientRect();
      const style = getComputedStyle(node);
      return {
        box: width ? [x - origin.x, y - origin.y, width, height] : [],
        type: `${node.localName} ${TYPE.map((name) => style[name])}`,
      };
    });
}

export function expectLook(element, look) {
  const own = lookOf(element);
  expect(own.map(({ type }) => type)).to.deep.equal(look.map(({ type }) => type));
  own.forEach(({ box, type }, i) =>
    box.forEach((length, side) => expect(length, type).to.be.closeTo(look[i].box[side], 1.5)),
  );
}

/** Adds a style sheet to the page until the test ends. */
export function addStyles(text) {
  const style = Object.assign(document.createElement('style'), { className: 'fixture' });
  document.body.appendChild(style).append(text);
}
