// One small puzzle for each tag, so that a test is written once and runs for all four.
import { mount, SAMPLES } from './elements.js';
import { markupOf } from './first-moves.js';

export const TAGS = [
  {
    tag: 'puzz-slider',
    src: `${SAMPLES}/slider/numbers.puzzle`,
    other: `${SAMPLES}/slider/klotski.puzzle`,
    breakable: /(?<=\n *\d+,) *\d/,
  },
  {
    tag: 'hex-puzzle',
    src: `${SAMPLES}/hex/head-start.log`,
    other: `${SAMPLES}/hex/no-corners.data`,
    breakable: /(?<=sizeX: )\d/,
  },
  {
    tag: 'polyomino-board',
    src: `${SAMPLES}/polyomino/starter.conf`,
    other: `${SAMPLES}/polyomino/steps.conf`,
    breakable: /(?<=Polygon=")\d/,
  },
  {
    tag: 'swede-crossword',
    src: `${SAMPLES}/crossword/starter.tpz`,
    other: `${SAMPLES}/crossword/english.tpz`,
    breakable: /(?<=\/)[ES](?=[A-Z]\/)/,
  },
];

/** Runs a suite for each tag. `open` mounts a fresh game, and `solution` solves it. */
export function describeEachTag(title, suite) {
  for (const each of TAGS) {
    const { tag } = each;
    const markup = (attributes = '', content = '') => markupOf(tag, SAMPLES, attributes, content);
    const solution: any[] = [];
    describe(`<${tag}> ${title}`, () => {
      before(async () => {
        const element = await mount(markup('no-storage'));
        solution.push(...(await element.findSolution()).moves);
        element.parentNode.remove();
      });
      const open = (attributes = '', content = '') => mount(markup(attributes, content));
      suite({ ...each, markup, open, solution });
    });
  }
}

export function playAll(element, moves) {
  for (const move of moves) {
    if (!element.move(move)) throw new Error(`Illegal: ${JSON.stringify(move)}`);
  }
}

/** Pretends that the tab is hidden or shown. */
export function setHidden(hidden) {
  if (hidden) Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  else delete (document as any).hidden;
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}
