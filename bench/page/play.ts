// A reader's first minute with a puzzle, by real mouse and keyboard input.
import type { KeyInput, Page } from 'puppeteer-core';
import type { Point } from '../../src/core/game/puzzle.js';
import type { PuzzleElement } from '../../src/elements/base/puzzle-element.js';
import type { PolyominoPosition, SliderPosition } from '../../src/core/index.js';
import { waitInside } from '../../test/support/site.js';
import type { Mark } from './trace.js';

const DRAG_STEPS = 30;

/** Lets what an input started run out: chunks, animations and the write to storage. */
export const settle = (ms = 350): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

/** Runs in the page: where to take hold of something, and where to put it. */
function findGesture(element: Element): Point[] {
  const tag = element as PuzzleElement;
  const all = (selector: string): Element[] => [...tag.shadowRoot!.querySelectorAll(selector)];
  const box = (selector: string): DOMRect => all(selector)[0]!.getBoundingClientRect();
  let boxes: DOMRect[];
  if (!tag.shadowRoot) {
    boxes = [tag.firstElementChild!, tag].map((node) => node.getBoundingClientRect());
  } else if (tag.localName === 'puzz-slider') {
    const { grid } = tag.position as SliderPosition;
    const y = grid.findIndex((row) => row.includes(0));
    const x = grid[y]!.indexOf(0);
    boxes = [tag.cellRect(grid[y]![x - 1]! > 0 ? x - 1 : x + 1, y), tag.cellRect(x, y)];
  } else if (tag.localName === 'hex-puzzle') {
    // Without corners, the far end of the space's row moves the most tiles.
    const row = [...all('.space')[0]!.parentNode!.children];
    if (row.indexOf(all('.space')[0]!) < row.length / 2) row.reverse();
    boxes = all('.free')[0]
      ? [box('.free'), box('.space')]
      : row.slice(0, 2).map((cell) => cell.getBoundingClientRect());
  } else if (tag.localName === 'polyomino-board') {
    const [x, y] = (tag.position as PolyominoPosition).pieces[0]!.cells[0]!;
    boxes = [tag.cellRect(x, y), box('[part=cell]')];
  } else {
    const { letters } = tag.position as { letters: (string | null)[][] };
    const y = letters.findIndex((row) => row.includes(''));
    boxes = [tag.cellRect(letters[y]!.indexOf(''), y)];
  }
  return boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
}

async function drag(page: Page, mark: Mark, [x, y]: Point, [toX, toY]: Point): Promise<void> {
  await page.mouse.move(x, y);
  await mark('press');
  await page.mouse.down();
  await settle();
  for (let step = 1; step <= DRAG_STEPS; step++) {
    // The first step passes the distance that tells a drag from a tap.
    const share = step > 1 ? step / DRAG_STEPS : 8 / Math.hypot(toX - x, toY - y);
    await mark('drag');
    await page.mouse.move(x + (toX - x) * share, y + (toY - y) * share);
  }
  await mark('drop');
  await page.mouse.up();
  await settle();
}

const KEYS: Record<string, KeyInput[]> = {
  'puzz-slider': ['ArrowUp', 'ArrowLeft', 'Enter', 'ArrowRight', 'ArrowDown', 'Escape'],
  'hex-puzzle': ['t', 'y', 'f', 'h', 'v', 'b', 'ArrowDown', 'Enter'],
  'polyomino-board': ['n', 'r', 'f', 'ArrowRight', 'ArrowDown', 'Enter', 'Escape'],
  'swede-crossword': ['a', 'b', 'c', 'Backspace', 'Tab', 'd', 'ArrowDown', 'Space', 'e'],
};

export async function play(page: Page, mark: Mark): Promise<void> {
  const tag = (await page.$('#subject'))!;
  const name = await tag.evaluate((tag) => tag.localName);
  const step = async (title: string, act: () => Promise<unknown>): Promise<void> => {
    await mark(title);
    await act();
    await settle();
  };
  // Looking for a button is our work and not the tag's, so it falls in no step.
  const click = async (title: string, selector: string, text?: string): Promise<void> => {
    await mark('');
    const button = await waitInside(tag, selector, text);
    const { x, y } = await button.scrollIntoView().then(() => button.clickablePoint());
    await step(title, () => page.mouse.click(x, y));
  };

  const [from, to] = await tag.evaluate(findGesture);
  if (to) await drag(page, mark, from!, to);
  if (!KEYS[name]) return;
  await step('tap', () => page.mouse.click(...(to ?? from!)));
  for (const key of KEYS[name]) {
    await mark('key');
    await page.keyboard.press(key);
    await settle(100);
  }
  if (!(await tag.evaluate((tag) => (tag as PuzzleElement).canUndo))) {
    throw new Error(`The input made no move on <${name}>.`);
  }
  await click('undo', '[aria-label=Undo]');
  await click('hint', '[aria-label=Hint]');
  await settle(1000);
  await click('menu', '.more');
  const shuffles = name === 'puzz-slider' || name === 'hex-puzzle';
  const item = shuffles ? 'Shuffle' : 'Start again';
  await click(item.toLowerCase(), '.menu button', item);
  await settle(1000);
}
