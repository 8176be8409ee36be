import { find, mount } from '../../../../test/support/elements.js';

export const saveOf = (corners, rows, moves = '') =>
  `corners: ${+corners}\nsize: ${(rows.length + 1) / 2}\nmoves: ${moves.length}\n` +
  `startingPosition:\n${rows.join('\n')}\nmoves dir\n` +
  [...moves].map((direction, at) => `${at + 1}: ${direction}\n`).join('');

/** Tiles 5 and 6 can move. */
export const CORNERS = saveOf(true, ['1 2 3', '4 5 0 7', '8 10 -1 6 12', '9 14 11 16', '13 17 15']);
/** The space is in the centre. */
export const PLAIN = saveOf(false, ['1 2 3', '4 5 6 7', '8 9 0 10 11', '12 13 14 15', '16 17 18']);

export const open = (source, attributes = '') =>
  mount(`<hex-puzzle ${attributes}></hex-puzzle>`, { source });

export async function focused(loading) {
  const element = await loading;
  find(element, '.board').focus();
  return element;
}

export const directions = (element) => element.moves.map(({ direction }) => direction);

export const textsOf = (element, selector) =>
  [...element.shadowRoot.querySelectorAll(selector)].map((node) => node.textContent);
